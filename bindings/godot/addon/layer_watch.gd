@tool
extends RefCounted
## Finds out what has changed in one [TileMapLayer], whose [code]set_cell[/code] emits no signal.

const MOST_REPORTED := 4096

static var _layers_report: bool = (
	not Engine.is_editor_hint()
	and ClassDB.class_get_method_list("TileMapLayer", true).any(
		func(method: Dictionary) -> bool: return method.name == "_update_cells"
	)
)

var layer: TileMapLayer

var _settings: Array
var _is_tile_set_changed := false
var _is_reporting: bool
## A copy of the layer's cells, those that it has reported since, and how many of those are taken.
var _data: PackedByteArray
var _reported: Array[Vector2i] = []
var _taken := 0


func _init(watched: TileMapLayer) -> void:
	layer = watched
	if _layers_report and layer.get_script() == null:
		layer.set_script(GridwendTileMapLayer)
	_is_reporting = _layers_report and layer is GridwendTileMapLayer
	if _is_reporting:
		layer.connect(&"cells_changed", _on_cells_changed)
	_data = layer.tile_map_data
	layer.tile_set.changed.connect(_on_tile_set_changed)
	_settings = _current_settings()


## Whether something other than its cells has changed, so that all must be read again.
func is_stale() -> bool:
	return _is_tile_set_changed or _settings != _current_settings()


## The cells that may have changed since the last call. A layer reports this frame's edits only if
## it may be made to take them in now, and is otherwise compared with the copy.
func take_changes(may_flush: bool) -> Array[Vector2i]:
	var changes: Array[Vector2i] = []
	if _is_reporting and may_flush:
		layer.update_internals()
		changes = _reported.slice(_taken)
		_taken = _reported.size()
		if _taken < MOST_REPORTED:
			return changes
	var before := _data
	_data = layer.tile_map_data
	if not (_is_reporting and may_flush):
		changes = _reported + Gridwend._changed_tiles(before, _data)
	_reported = []
	_taken = 0
	return changes


func _current_settings() -> Array:
	return [layer.tile_set.get_instance_id(), layer.collision_enabled, layer.get_script()]


func _on_cells_changed(cells: Array[Vector2i]) -> void:
	_reported.append_array(cells)


func _on_tile_set_changed() -> void:
	_is_tile_set_changed = true
