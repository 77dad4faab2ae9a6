@tool
class_name GridwendTileMap
extends Node2D
## Navigation on one or several [TileMapLayer]s, in any tile shape and layout.
##
## It follows the layers as they change. Its methods take and give the layers' own cells, or global
## positions. For the rest of gridwend, use [member world].

## Emitted after [member world] has taken in changes of the tiles.
signal changed
## Emitted when [member world], or its floor 0, is new. Add ways and place agents again here.
signal rebuilt

enum Preview { NONE, ROUTE, FIELD }

const Drawing := preload("drawing.gd")
const TileWorld := preload("tile_world.gd")
const Watch := preload("layer_watch.gd")

## From the lowest up. With none, the parent is used if it is a layer.
@export var layers: Array[TileMapLayer] = []
## When a diagonal step is allowed. Hexes have none.
@export_enum("Always", "Never", "At Least One Walkable", "Only If No Obstacles")
var diagonal_mode: int = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
## The world's default mover, such as one that covers several cells.
@export var mover: GridwendMover
## The map has at least these cells, so that tiles can be added there without [signal rebuilt].
@export var region := Rect2i()
## Whether each call first looks for changed cells, which takes longer on a larger map. If it is
## false, they are taken in once a frame and by [method refresh].
@export var refresh_each_call := true

@export_group("Walls and Costs")
## A tile is a wall if it has a collision polygon on one of these physics layers.
@export_flags_2d_physics var collision_mask := 0xFFFFFFFF
## A tile is a wall if this custom data is true.
@export var wall_data := "wall"
## This custom data is the cost of entering a tile. 0 means none of its own, and less is a wall.
@export var cost_data := "cost"
## If it is false, a cell with no tile is plain ground, as far as the tiles and [member region] go.
@export var empty_is_wall := true

@export_group("Drawing")
@export var show_walls := false
## Gives a colour to each set of cells that are joined.
@export var show_regions := false
## Draws the route from [member preview_from] to [member preview_to], or the field to the latter.
@export var preview := Preview.NONE
@export var preview_from := Vector2i.ZERO
@export var preview_to := Vector2i.ZERO

## A field of [member world] to draw.
var shown_field: GridwendField
## Cells of the layers to draw as a route.
var shown_route: Array[Vector2i] = []

## The tiles, as floor 0. It is null if there are no layers that can be used. Its cells are those of
## [method to_world_cell], and its terrain is the cost times [member cost_scale].
var world: GridwendWorld:
	get:
		return _tiles.world if _is_ready() else null
## 1, unless some tile has a fractional cost. The costs that [member world] gives are this many
## times too high.
var cost_scale: int:
	get:
		return _tiles.costs.scale if _is_ready() else 1

var _tiles: TileWorld
var _watches: Array[Watch] = []
var _settings := []
var _rules := []
var _problem := ""
var _revision := 0
var _is_refreshing := false
var _last_tick := -1
var _drawing := Drawing.new()
var _drawn := []


func _enter_tree() -> void:
	get_tree().physics_frame.connect(_on_physics_frame)


func _exit_tree() -> void:
	get_tree().physics_frame.disconnect(_on_physics_frame)


func _process(_delta: float) -> void:
	var is_shown := show_walls or show_regions or preview or shown_field or shown_route
	var drawn := []
	if refresh() and is_shown:
		drawn = [_revision, show_walls, show_regions, preview, preview_from, preview_to]
		drawn += [shown_route.hash(), shown_field, shown_field.work_done if shown_field else 0]
		drawn += [global_transform, _watches[0].layer.global_transform]
	if drawn != _drawn:
		_drawn = drawn
		queue_redraw()


func _draw() -> void:
	if _drawn and refresh():
		_drawing.draw(self, _watches[0].layer, _tiles)


func _get_configuration_warnings() -> PackedStringArray:
	return [_problem] if _problem else []


## Takes in the changes of the layers now, and returns whether there is a [member world]. The node's
## own methods do this, so call it before using a field or a world that you have kept.
func refresh() -> bool:
	if _is_refreshing:
		return _tiles != null
	_is_refreshing = true
	var before := [_tiles.world, _tiles.world.bounds()] if _tiles else []
	var has_changed := _is_stale()
	if has_changed:
		_rebuild()
	# While the physics server sends its signals, a layer may not rebuild its bodies.
	var may_flush := not Engine.is_in_physics_frame() or _last_tick == Engine.get_physics_frames()
	var cells: Array[Vector2i] = []
	for watch in _watches:
		cells.append_array(watch.take_changes(may_flush))
	if _tiles and cells and not has_changed:
		has_changed = true
		if _tiles.holds(cells):
			_tiles.read(cells)
		elif not _tiles.read_all(true):
			_fail(Gridwend.last_error())
	_is_refreshing = false
	if has_changed and _tiles:
		_revision += 1
		if before != [_tiles.world, _tiles.world.bounds()]:
			rebuilt.emit()
		changed.emit()
	return _tiles != null


## The cell under a global position.
func cell_at(point: Vector2) -> Vector2i:
	var layer := _first_layer()
	return layer.local_to_map(layer.to_local(point)) if layer else Vector2i.ZERO


## The global position of a cell's centre.
func position_of(cell: Vector2i) -> Vector2:
	var layer := _first_layer()
	return layer.to_global(layer.map_to_local(cell)) if layer else Vector2.ZERO


## The cell of [member world] for one of the layers. They are the same, but for some of the layouts
## Stairs and Diamond.
func to_world_cell(cell: Vector2i) -> Vector2i:
	return Vector2i(_tiles.layout.to_world * Vector2(cell)) if _first_layer() else cell


## The reverse of [method to_world_cell].
func to_map_cell(cell: Vector2i) -> Vector2i:
	return Vector2i(_tiles.layout.to_map * Vector2(cell)) if _first_layer() else cell


## It is true off the map too.
func is_wall(cell: Vector2i) -> bool:
	return get_cost(cell) == INF


## The cost of entering a cell, or [constant @GDScript.INF] for a wall.
func get_cost(cell: Vector2i) -> float:
	var terrain := _tiles.terrain_at(cell) if _first_layer() else 0
	return float(terrain) / _tiles.costs.scale if terrain else INF


## The cells of a cheapest route, both ends included, or none. With [param allow_partial_path], a
## route that cannot reach the goal ends as near to it as possible.
func get_id_path(from: Vector2i, to: Vector2i, allow_partial_path := false) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	if not _require():
		return cells
	var bounds := _tiles.world.bounds()
	var start := to_world_cell(from)
	var goal := to_world_cell(to)
	if allow_partial_path:
		goal = goal.clamp(bounds.position, bounds.end - Vector2i.ONE)
	if not (bounds.has_point(start) and bounds.has_point(goal)):
		return cells
	var path := _tiles.world.path(start, goal, {closest = allow_partial_path})
	var found: Array = path.cells if path else []
	if _tiles.layout.to_map == Transform2D.IDENTITY and found.is_same_typed(cells):
		return found
	for cell: Variant in found:
		cells.append(Vector2i(_tiles.layout.to_map * Vector2(cell.x, cell.y)))
	return cells


## As [method get_id_path], between global positions. It gives the centres of the cells.
func get_point_path(from: Vector2, to: Vector2, allow_partial_path := false) -> PackedVector2Array:
	var points := PackedVector2Array()
	var layer := _first_layer()
	if layer == null:
		return points
	for cell in get_id_path(cell_at(from), cell_at(to), allow_partial_path):
		points.append(layer.map_to_local(cell))
	return layer.global_transform * points


## A new field that leads to the nearest of these cells. [param options] are those of
## [method GridwendField.compute]. Goals off the map are left out.
func field_to(goals: Array[Vector2i], options: Variant = null) -> GridwendField:
	if not _require():
		return null
	var field := _tiles.world.field(goals.map(to_world_cell).filter(_tiles.world.contains), options)
	_tiles.remember(field)
	return field


## The cell that the field leads to from this one, or the same cell if it has no move. The field is
## brought up to date first.
func next_cell(field: GridwendField, cell: Vector2i) -> Vector2i:
	var next: Variant = field.next(to_world_cell(cell)) if _update(field) else null
	return cell if next == null else to_map_cell(Vector2i(next.x, next.y))


## Moves each global position [param distance] pixels down the field, which is brought up to date
## first. A 2D [param multimesh] gets the new positions as its instances' transforms.
func move_along(
	field: GridwendField, points: PackedVector2Array, distance: float, multimesh: MultiMesh = null
) -> PackedVector2Array:
	if not _update(field):
		return points
	var layer := _watches[0].layer
	var to_pixels := layer.global_transform * _tiles.layout.axial_to_local(layer)
	var moved := field.move_along(points, distance, to_pixels, multimesh)
	return moved if moved else points


func _on_physics_frame() -> void:
	_last_tick = Engine.get_physics_frames()


func _is_ready() -> bool:
	return refresh() if refresh_each_call or _is_stale() else _tiles != null


func _require() -> bool:
	if _is_ready():
		return true
	push_error("GridwendTileMap: " + _problem)
	return false


func _update(field: GridwendField) -> bool:
	if field == null:
		push_error("GridwendTileMap: The field is null.")
	if field == null or not _require():
		return false
	_tiles.remember(field)
	return field.is_current or field.update() == OK


## For calls that do not read the world, and so need not look for changed cells.
func _first_layer() -> TileMapLayer:
	return _watches[0].layer if not _is_stale() and _tiles or _require() else null


func _usable_layers() -> Array[TileMapLayer]:
	var usable: Array[TileMapLayer] = []
	for layer: Variant in layers if layers else [get_parent()]:
		if is_instance_valid(layer) and layer is TileMapLayer and layer.enabled and layer.tile_set:
			usable.append(layer)
	return usable


func _current_settings() -> Array:
	var walls := [collision_mask, wall_data, cost_data, empty_is_wall]
	return [_usable_layers(), diagonal_mode, str(mover), region, walls]


func _is_stale() -> bool:
	if _settings != _current_settings():
		return true
	for watch in _watches:
		if watch.is_stale():
			return true
	return false


func _rebuild() -> void:
	_settings = _current_settings()
	var usable := _usable_layers()
	_watches.assign(usable.map(func(layer: TileMapLayer) -> Watch: return Watch.new(layer)))
	var kept := _tiles
	_fail("" if usable else "Set 'layers' to enabled TileMapLayers that have a TileSet.")
	for layer in usable:
		if not TileWorld.Layout.agree(layer.tile_set, usable[0].tile_set):
			_fail(
				"The tiles of '%s' differ in shape, layout or size from the first's." % layer.name
			)
	if _problem:
		return
	var tiles := TileWorld.new(usable, region, empty_is_wall)
	tiles.costs = TileWorld.Costs.new(usable, collision_mask, wall_data, cost_data)
	var grid := {
		layout = tiles.layout.layout,
		neighbourhood = "four" if diagonal_mode == AStarGrid2D.DIAGONAL_MODE_NEVER else "eight",
		corners = ["always", "never", "one", "never"][clampi(diagonal_mode, 0, 3)],
	}
	if kept and _rules == [grid, str(mover)]:
		tiles.world = kept.world
		tiles.fields = kept.fields
	else:
		tiles.world = GridwendWorld.empty({grid = grid, mover = mover})
	_rules = [grid, str(mover)]
	if tiles.costs.problem or not (tiles.world and tiles.read_all()):
		_fail(tiles.costs.problem if tiles.costs.problem else Gridwend.last_error())
	else:
		_tiles = tiles


## Leaves the node with no world. An empty reason only clears the last.
func _fail(reason: String) -> void:
	_tiles = null
	_problem = reason
	update_configuration_warnings()
