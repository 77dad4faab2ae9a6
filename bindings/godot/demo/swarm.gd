extends Node2D
## Ten thousand sprites that follow one field. Those that arrive start again somewhere else.

const COUNT := 10_000
const SPEED := 90.0
const REBORN_A_FRAME := 25

var goal := Vector2i(30, 17)
var field: GridwendField
var points := PackedVector2Array()

var _starts: Array
var _next_reborn := 0

@onready var map: GridwendTileMap = $Map
@onready var sprites: MultiMeshInstance2D = $Sprites


func _ready() -> void:
	field = map.field_to([goal])
	_starts = field.cells_between(0, INF)
	sprites.multimesh.instance_count = COUNT
	for index in COUNT:
		points.append(_random_start())


func _process(delta: float) -> void:
	# [move]
	points = map.move_along(field, points, SPEED * delta, sprites.multimesh)
	# [/move]
	for index in range(_next_reborn, _next_reborn + REBORN_A_FRAME):
		if points[index].is_equal_approx(map.position_of(goal)):
			points[index] = _random_start()
	_next_reborn = (_next_reborn + REBORN_A_FRAME) % COUNT


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed:
		var cell := map.cell_at(event.position)
		if not map.is_wall(cell):
			goal = cell
			field.compute(goal)


func _random_start() -> Vector2:
	var scatter := Vector2(randf_range(-7, 7), randf_range(-7, 7))
	return map.position_of(_starts.pick_random()) + scatter
