extends Node2D
## Creeps walk from a gate to a keep, through a maze of the player's towers. See the manual's guide.

const GRASS := Vector2i(0, 0)
const TOWER := Vector2i(1, 0)
const MUD := Vector2i(2, 0)
const SIZE := Vector2i(30, 17)
const GATE := Vector2i(0, 8)
const KEEP := Vector2i(29, 8)
const LIVES := 10
const PRICE := 5
const SPEED := 110.0  # Pixels a second.
const REACH := 70.0  # Pixels.
const DAMAGE := 2.5  # For each tower and second.
const SPAWN_TIME := 0.4

var field: GridwendField
var creeps := PackedVector2Array()
var towers := PackedVector2Array()
var gold := 110
var kills := 0
var lives := LIVES

var _health := PackedFloat32Array()
var _shots := PackedVector2Array()
var _time := 0.0
var _spawned := 0

@onready var tiles: TileMapLayer = $Tiles
@onready var map: GridwendTileMap = $Tiles/Map


# [ready]
func _ready() -> void:
	for y in SIZE.y:
		for x in SIZE.x:
			var is_mud := Vector2(x, y).distance_to(Vector2(20, 9)) < 3.5
			tiles.set_cell(Vector2i(x, y), 0, MUD if is_mud else GRASS)
	field = map.field_to([KEEP])
	map.shown_route = map.get_id_path(GATE, KEEP)
	# [/ready]


# [process]
func _process(delta: float) -> void:
	if lives <= 0:
		return
	_spawn(delta)
	creeps = map.move_along(field, creeps, SPEED * delta)
	_shoot(delta)
	_remove_creeps()
	queue_redraw()
	# [/process]


# [build]
func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed:
		build(map.cell_at(event.position))


func build(cell: Vector2i) -> bool:
	if gold < PRICE or map.is_wall(cell) or cell in [GATE, KEEP]:
		return false
	if cell in Array(creeps).map(map.cell_at) or map.world.would_cut_off(cell):
		return false
	tiles.set_cell(cell, 0, TOWER)
	towers.append(map.position_of(cell))
	gold -= PRICE
	map.shown_route = map.get_id_path(GATE, KEEP)
	return true
	# [/build]


# [shoot]
func _shoot(delta: float) -> void:
	_shots.clear()
	var index := GridwendKdTree.build(creeps)
	for tower in towers:
		for hit in index.nearest(tower, 1, null, REACH):
			_health[hit.id] -= DAMAGE * delta
			_shots.append_array([tower, creeps[hit.id]])
	# [/shoot]


func _spawn(delta: float) -> void:
	_time += delta
	while _spawned * SPAWN_TIME < _time:
		_spawned += 1
		creeps.append(map.position_of(GATE))
		_health.append(4 + _spawned / 10.0)


func _remove_creeps() -> void:
	for creep in range(creeps.size() - 1, -1, -1):
		if _health[creep] <= 0:
			kills += 1
			gold += 1
		elif map.cell_at(creeps[creep]) == KEEP:
			lives -= 1
		else:
			continue
		creeps.remove_at(creep)
		_health.remove_at(creep)


func _draw() -> void:
	draw_set_transform_matrix(global_transform.affine_inverse())
	draw_circle(map.position_of(KEEP), 14, Color.DEEP_SKY_BLUE)
	for shot in range(0, _shots.size(), 2):
		draw_line(_shots[shot], _shots[shot + 1], Color.GOLD, 2)
	for creep in creeps:
		draw_circle(creep, 8, Color.TOMATO)
	var score := "Lives %d    Gold %d" % [lives, gold] if lives > 0 else "The keep has fallen."
	draw_string(ThemeDB.fallback_font, map.position_of(Vector2i.ZERO) + Vector2(0, 6), score)
