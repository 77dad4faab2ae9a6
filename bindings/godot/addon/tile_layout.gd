@tool
extends RefCounted
## How the cells of a [TileSet] lie on one of gridwend's grids.
##
## Most layouts keep their coordinates. The others are sheared or mirrored onto squares or onto
## axial hexes.

const SHEAR_X := Transform2D(Vector2(1, 0), Vector2(1, 1), Vector2.ZERO)
const SHEAR_Y := Transform2D(Vector2(1, 1), Vector2(0, 1), Vector2.ZERO)

## The [member GridwendGrid.layout] of the world.
var layout := Gridwend.LAYOUT_SQUARE
## These take the tile map's coordinates to the world's, and back.
var to_world := Transform2D.IDENTITY
var to_map := Transform2D.IDENTITY
## The corners of a tile, from its centre.
var outline := PackedVector2Array()


func _init(tiles: TileSet) -> void:
	var is_upright := tiles.tile_offset_axis == TileSet.TILE_OFFSET_AXIS_HORIZONTAL
	var is_isometric := tiles.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC
	if tiles.tile_shape != TileSet.TILE_SHAPE_SQUARE:
		_choose(tiles.tile_layout, is_upright, is_isometric)
	to_map = to_world.affine_inverse()

	var corners := [Vector2(-2, -2), Vector2(2, -2), Vector2(2, 2), Vector2(-2, 2)]
	if is_isometric:
		corners = [Vector2(0, -2), Vector2(2, 0), Vector2(0, 2), Vector2(-2, 0)]
	elif tiles.tile_shape == TileSet.TILE_SHAPE_HEXAGON:
		corners = [Vector2(0, -2), Vector2(2, -1), Vector2(2, 1)]
		corners.append_array([Vector2(0, 2), Vector2(-2, 1), Vector2(-2, -1)])
	for corner: Vector2 in corners:
		var turned := corner if is_upright else Vector2(corner.y, corner.x)
		outline.append(turned * Vector2(tiles.tile_size) / 4)


## Whether two tile sets put their cells in the same places.
static func agree(one: TileSet, other: TileSet) -> bool:
	var names := ["tile_shape", "tile_size"]
	if one.tile_shape != TileSet.TILE_SHAPE_SQUARE:
		names.append_array(["tile_layout", "tile_offset_axis"])
	return names.all(func(name: String) -> bool: return one.get(name) == other.get(name))


## The world's rectangle round one of the tile map's.
func bounds_of(area: Rect2i) -> Rect2i:
	var centres := to_world * Rect2(area.position, area.size - Vector2i.ONE)
	return Rect2i(centres).grow_individual(0, 0, 1, 1)


## Takes the world's axial coordinates to pixels of the layer.
func axial_to_local(layer: TileMapLayer) -> Transform2D:
	var centres: Array[Vector2] = []
	for hex: Vector2i in [Vector2i.ZERO, Vector2i.RIGHT, Vector2i.DOWN]:
		var cell: Vector2i = Gridwend.grid_to_cell(hex, {layout = layout})
		centres.append(layer.map_to_local(Vector2i(to_map * Vector2(cell))))
	return Transform2D(centres[1] - centres[0], centres[2] - centres[0], centres[0])


func _choose(tile_layout: TileSet.TileLayout, is_upright: bool, is_isometric: bool) -> void:
	layout = Gridwend.LAYOUT_SQUARE if is_isometric else Gridwend.LAYOUT_HEX_AXIAL
	match tile_layout:
		TileSet.TILE_LAYOUT_STACKED, TileSet.TILE_LAYOUT_STACKED_OFFSET:
			# Each family goes odd rows, even rows, odd columns, even columns.
			var first := (
				Gridwend.LAYOUT_STAGGERED_ODD_R if is_isometric else Gridwend.LAYOUT_HEX_ODD_R
			)
			layout = (first + tile_layout + (0 if is_upright else 2)) as Gridwend.Layout
		TileSet.TILE_LAYOUT_STAIRS_RIGHT when is_isometric or not is_upright:
			to_world = SHEAR_Y
		TileSet.TILE_LAYOUT_STAIRS_DOWN when is_isometric or is_upright:
			to_world = SHEAR_X
		TileSet.TILE_LAYOUT_DIAMOND_RIGHT when not is_isometric and is_upright:
			to_world = Transform2D.FLIP_Y
		TileSet.TILE_LAYOUT_DIAMOND_DOWN when not is_isometric and not is_upright:
			to_world = Transform2D.FLIP_Y
