@tool
extends RefCounted
## What the tiles of some layers cost, as the whole numbers that a world takes for terrain.

const WALL := 0
const DEAREST := 65535
## A tile that has no cost of its own leaves that of the layers below it.
const UNSET := -1.0
const SCALES: Array[int] = [1, 2, 3, 4, 5, 10, 20, 100, 1000]

## What the costs are multiplied by: the least that makes them all whole.
var scale := 1
## Why the tiles cannot be used, or nothing.
var problem := ""

var _layers: Array[TileMapLayer]
## For each layer, the cost of each [TileData].
var _costs: Array[Dictionary] = []


func _init(layers: Array[TileMapLayer], mask: int, wall_data: String, cost_data: String) -> void:
	_layers = layers
	var seen := {1.0: true}
	for layer in layers:
		var costs := {}
		for tile in _tiles_of(layer.tile_set):
			var is_wall := layer.collision_enabled and _collides(tile, layer.tile_set, mask)
			if is_wall or _data_of(tile, layer.tile_set, wall_data):
				costs[tile] = WALL
			else:
				costs[tile] = _cost_from(_data_of(tile, layer.tile_set, cost_data), cost_data)
			seen[float(costs[tile])] = true
		_costs.append(costs)
	var dearest: float = seen.keys().max()
	for each in SCALES:
		if dearest * each > DEAREST:
			break
		scale = each
		if seen.keys().all(func(cost: float) -> bool: return _is_whole(cost * each)):
			break


## Any layer's wall makes a wall. Otherwise the last layer that gives a cost decides.
func terrain_at(cell: Vector2i, empty_terrain: int) -> int:
	var cost := UNSET
	var is_empty := true
	for index in _layers.size():
		if _layers[index].get_cell_source_id(cell) == -1:
			continue
		is_empty = false
		var own: float = _costs[index].get(_layers[index].get_cell_tile_data(cell), UNSET)
		if own == WALL:
			return WALL
		if own != UNSET:
			cost = own
	if cost == UNSET:
		return empty_terrain if is_empty else scale
	return maxi(roundi(cost * scale), 1)


func _cost_from(value: Variant, name: String) -> float:
	if value != null and not (value is int or value is float):
		problem = "The custom data '%s' must be an int or a float." % name
	elif value and (value < 0 or value == INF):
		return WALL
	elif value and not value <= DEAREST:
		problem = "A tile's '%s' is %s, and may be at most %d." % [name, value, DEAREST]
	elif value:
		return value
	return UNSET


static func _is_whole(number: float) -> bool:
	return is_equal_approx(number, roundf(number))


static func _data_of(tile: TileData, tiles: TileSet, name: String) -> Variant:
	var index := tiles.get_custom_data_layer_by_name(name)
	return tile.get_custom_data_by_layer_id(index) if index >= 0 else null


static func _collides(tile: TileData, tiles: TileSet, mask: int) -> bool:
	for index in tiles.get_physics_layers_count():
		var is_masked := tiles.get_physics_layer_collision_layer(index) & mask != 0
		if is_masked and tile.get_collision_polygons_count(index) > 0:
			return true
	return false


static func _tiles_of(tiles: TileSet) -> Array[TileData]:
	var found: Array[TileData] = []
	for index in tiles.get_source_count():
		var atlas := tiles.get_source(tiles.get_source_id(index)) as TileSetAtlasSource
		for number in atlas.get_tiles_count() if atlas else 0:
			var coords := atlas.get_tile_id(number)
			for variant in atlas.get_alternative_tiles_count(coords):
				var alternative := atlas.get_alternative_tile_id(coords, variant)
				found.append(atlas.get_tile_data(coords, alternative))
	return found
