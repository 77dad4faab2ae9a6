@tool
extends RefCounted
## Copies tiles into floor 0 of a world, and keeps that floor level with them.

const Costs := preload("tile_costs.gd")
const Layout := preload("tile_layout.gd")
## A floor that has had to grow gets this many cells to spare on each side, and an eighth more.
const MARGIN := 16

var world: GridwendWorld
var layout: Layout
var costs: Costs
## The instance ids of the fields that the node has been given or has made, as keys.
var fields := {}

var _layers: Array[TileMapLayer]
var _region: Rect2i
var _empty_is_wall: bool
## The cells of the tile map that the floor has.
var _area: Rect2i


func _init(layers: Array[TileMapLayer], region: Rect2i, empty_is_wall: bool) -> void:
	_layers = layers
	_region = region.abs()
	_empty_is_wall = empty_is_wall
	layout = Layout.new(layers[0].tile_set)


## Returns whether the floor now has the tiles. It is replaced only if it is too small.
func read_all(has_grown := false) -> bool:
	_area = _region
	for layer in _layers:
		var used := layer.get_used_rect()
		if used.has_area():
			_area = _area.merge(used) if _area.has_area() else used
	if not _area.has_area():
		_area = Rect2i(0, 0, 1, 1)
	if has_grown and _empty_is_wall:
		_area = _area.grow(MARGIN + (_area.size[_area.size.max_axis_index()] >> 3))
	var bounds := layout.bounds_of(_area)
	if not (0 in world.floors and world.bounds().encloses(bounds)) and not _replace_floor(bounds):
		return false

	bounds = world.bounds()
	var terrain := PackedInt32Array()
	terrain.resize(bounds.get_area())
	for cell in _cells_to_read():
		var at := Vector2i(layout.to_world * Vector2(cell)) - bounds.position
		terrain[at.y * bounds.size.x + at.x] = terrain_at(cell)
	return world.paste(bounds, terrain) == OK


func remember(field: GridwendField) -> void:
	if field == null or field.get_instance_id() in fields:
		return
	if fields.size() % 64 == 63:
		for id: int in fields.keys():
			if not is_instance_id_valid(id):
				fields.erase(id)
	fields[field.get_instance_id()] = true


## Whether [method read] can take these cells.
func holds(cells: Array[Vector2i]) -> bool:
	return cells.all(_area.has_point)


func read(cells: Array[Vector2i]) -> void:
	for cell in cells:
		world.set_terrain(Vector2i(layout.to_world * Vector2(cell)), terrain_at(cell))


## It asks the layers, and so is never behind them.
func terrain_at(cell: Vector2i) -> int:
	var is_ground := not _empty_is_wall and _area.has_point(cell)
	return costs.terrain_at(cell, costs.scale if is_ground else Costs.WALL)


## A field loses its goals with their floor, so those that are known get them back.
func _replace_floor(bounds: Rect2i) -> bool:
	var goals := {}
	for id: int in fields:
		if is_instance_id_valid(id):
			goals[instance_from_id(id)] = instance_from_id(id).goals
	if 0 in world.floors:
		world.remove_floor(0)
	world.add_floor(bounds)
	for field: GridwendField in goals:
		for goal: GridwendGoal in goals[field]:
			if world.contains(goal.cell):
				field.add_goal(goal.cell, goal.start)
	return 0 in world.floors


func _cells_to_read() -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	if _empty_is_wall:
		for layer in _layers:
			cells.append_array(layer.get_used_cells())
		return cells
	for y in range(_area.position.y, _area.end.y):
		for x in range(_area.position.x, _area.end.x):
			cells.append(Vector2i(x, y))
	return cells
