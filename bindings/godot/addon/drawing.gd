@tool
extends RefCounted
## Draws what a [GridwendTileMap] has been asked to show, over its tiles.

const TileWorld := preload("tile_world.gd")
const WALL := Color(0.9, 0.15, 0.2, 0.55)
const NEAR := Color(1.0, 0.85, 0.2, 0.5)
const FAR := Color(0.25, 0.2, 0.9, 0.5)
const ARROW := Color(1, 1, 1, 0.8)
const ROUTE := Color(1.0, 0.95, 0.6)

var _canvas: CanvasItem
var _layer: TileMapLayer
var _tiles: TileWorld
## The canvas only points to these.
var _meshes: Array[MultiMesh] = []


func draw(map: GridwendTileMap, layer: TileMapLayer, tiles: TileWorld) -> void:
	_canvas = map
	_layer = layer
	_tiles = tiles
	_meshes.clear()
	map.draw_set_transform_matrix(map.global_transform.affine_inverse() * layer.global_transform)
	if map.show_regions:
		_draw_regions()
	if map.show_walls:
		_draw_walls()
	var is_field := map.preview == GridwendTileMap.Preview.FIELD
	var field := map.field_to([map.preview_to]) if is_field else map.shown_field
	if field:
		_draw_field(field)
	if map.preview == GridwendTileMap.Preview.ROUTE:
		_draw_route(map.get_id_path(map.preview_from, map.preview_to, true))
	_draw_route(map.shown_route)


## The cells of floor 0 that are walls, or those that are not.
func _cells(are_walls: bool) -> Array[Vector2i]:
	var bounds := _tiles.world.bounds()
	var terrain := _tiles.world.copy_terrain(bounds)
	var cells: Array[Vector2i] = []
	for y in bounds.size.y:
		for x in bounds.size.x:
			if (terrain[y * bounds.size.x + x] == 0) == are_walls:
				cells.append(bounds.position + Vector2i(x, y))
	return cells


func _map_cell(cell: Variant) -> Vector2i:
	return Vector2i(_tiles.layout.to_map * Vector2(cell.x, cell.y))


func _centre(cell: Variant) -> Vector2:
	return _layer.map_to_local(_map_cell(cell))


func _draw_walls() -> void:
	var colours := {}
	for cell in _cells(true):
		if _tiles.costs.terrain_at(_map_cell(cell), 1) == 0:
			colours[cell] = WALL
	_fill(colours)


func _draw_regions() -> void:
	var colours := {}
	var field := GridwendField.create(_tiles.world)
	var hue := 0.3
	for cell in _cells(false):
		if cell in colours:
			continue
		field.compute(cell, {overlay = {only_floor = 0}})
		for joined: Variant in field.cells_between(0, INF):
			colours[Vector2i(joined.x, joined.y)] = Color.from_hsv(hue, 0.8, 1.0, 0.4)
		hue = fmod(hue + 0.382, 1.0)
	_fill(colours)


func _draw_field(field: GridwendField) -> void:
	var cells := _cells(false).filter(func(cell: Vector2i) -> bool: return field.cost(cell) < INF)
	var costs := Array(field.cost_each(cells))
	if cells.is_empty():
		return
	var least: float = costs.min()
	var spread := maxf(costs.max() - least, 1.0)
	var colours := {}
	var arrows := PackedVector2Array()
	for index in cells.size():
		colours[cells[index]] = NEAR.lerp(FAR, (costs[index] - least) / spread)
		var next: Variant = field.next(cells[index])
		if next != null:
			var centre := _centre(cells[index])
			var half := (_centre(next) - centre).normalized() * _tile_width() * 0.25
			var tip := centre + half
			arrows.append_array([centre - half, tip, tip, tip - half.rotated(0.5)])
			arrows.append_array([tip, tip - half.rotated(-0.5)])
	_fill(colours)
	if arrows:
		_canvas.draw_multiline(arrows, ARROW)


func _draw_route(cells: Array[Vector2i]) -> void:
	var points := PackedVector2Array(cells.map(_layer.map_to_local))
	if points.size() > 1:
		_canvas.draw_polyline(points, ROUTE, _tile_width() / 8, true)
		_canvas.draw_circle(points[-1], _tile_width() / 5, ROUTE)


func _tile_width() -> float:
	return minf(_layer.tile_set.tile_size.x, _layer.tile_set.tile_size.y)


## Paints the world's cells that are the keys, all in one draw call.
func _fill(colours: Dictionary) -> void:
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = _tiles.layout.outline
	arrays[Mesh.ARRAY_INDEX] = Geometry2D.triangulate_polygon(_tiles.layout.outline)
	var tile := ArrayMesh.new()
	tile.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	var mesh := MultiMesh.new()
	mesh.mesh = tile
	mesh.use_colors = true
	mesh.instance_count = colours.size()
	var index := 0
	for cell: Vector2i in colours:
		mesh.set_instance_transform_2d(index, Transform2D(0.0, _centre(cell)))
		mesh.set_instance_color(index, colours[cell])
		index += 1
	_meshes.append(mesh)
	_canvas.draw_multimesh(mesh, null)
