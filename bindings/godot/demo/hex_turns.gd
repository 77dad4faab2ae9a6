extends Node2D
## Where a unit can go this turn, round forests and the enemy's zones of control.

const MOVES := 6

var unit := Vector2i(8, 6)
var enemies: Array[Vector2i] = [Vector2i(11, 4), Vector2i(12, 8)]
## The moves that the unit would have left on each cell where it may stop.
var reach := {}

var _search: GridwendTurnSearch
var _rim := PackedVector2Array()

@onready var map: GridwendTileMap = $Map


func _ready() -> void:
	_search = GridwendTurnSearch.create(map.world)
	_survey()


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed and map.cell_at(event.position) in reach:
		unit = map.cell_at(event.position)
		_survey()
	elif event is InputEventMouseMotion:
		map.shown_route.clear()
		if map.cell_at(event.position) in reach:
			for step in _search.path_to(map.cell_at(event.position)):
				map.shown_route.append(step.cell)


func _draw() -> void:
	for cell: Vector2i in reach:
		var corner := _centre(cell) + Vector2(-20, 6)
		draw_circle(_centre(cell), 13, Color(0, 0, 0, 0.45))
		draw_string(
			ThemeDB.fallback_font, corner, str(reach[cell]), HORIZONTAL_ALIGNMENT_CENTER, 40
		)
	draw_multiline(_rim, Color.WHITE, 3)
	draw_circle(_centre(unit), 16, Color.GOLD)
	for enemy in enemies:
		draw_circle(_centre(enemy), 16, Color.CRIMSON)


func _survey() -> void:
	var options := {rules = Gridwend.turn_rules_preset(Gridwend.GAME_WESNOTH), occupants = enemies}
	reach.clear()
	for tile in _search.range({cell = unit, move_rate = MOVES}, options):
		if tile.may_stop:
			reach[tile.cell] = tile.moves_left if tile.turn == 0 else 0
	var tile_shape := {width = 48, height = 56, origin = _centre(Vector2i.ZERO)}
	_rim.clear()
	for border in _search.outline():
		_rim += Gridwend.grid_side(border.inside, border.facing, map.world.grid, tile_shape)
	map.shown_route.clear()
	queue_redraw()


func _centre(cell: Vector2i) -> Vector2:
	return to_local(map.position_of(cell))
