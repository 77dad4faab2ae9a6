extends Node2D
## A hero who walks to each click, and finds a new way when a wall is built.

const GRASS := Vector2i(0, 0)
const WALL := Vector2i(1, 0)
const SPEED := 220.0

@onready var tiles: TileMapLayer = $Tiles
@onready var map: GridwendTileMap = $Map
@onready var hero: Node2D = $Hero
@onready var goal := map.cell_at(hero.global_position)


func _ready() -> void:
	map.changed.connect(_plan)


func _process(delta: float) -> void:
	if map.shown_route.size() < 2:
		return
	var next := map.shown_route[1]
	var target := map.position_of(next)
	hero.global_position = hero.global_position.move_toward(
		target, SPEED * delta / map.get_cost(next)
	)
	if hero.global_position == target:
		map.shown_route.pop_front()


func _unhandled_input(event: InputEvent) -> void:
	if not (event is InputEventMouseButton and event.pressed):
		return
	var cell := map.cell_at(event.position)
	if event.button_index == MOUSE_BUTTON_LEFT:
		goal = cell
		_plan()
	elif event.button_index == MOUSE_BUTTON_RIGHT and tiles.get_used_rect().has_point(cell):
		tiles.set_cell(cell, 0, GRASS if map.is_wall(cell) else WALL)


func _plan() -> void:
	map.shown_route = map.get_id_path(map.cell_at(hero.global_position), goal, true)
