extends RefCounted
## Tile sets for the tests. A tile is named by its column in the atlas.

enum Tile { GROUND, ROCK, FENCE, MUD, ROAD }


static func make(shape := TileSet.TILE_SHAPE_SQUARE, layout := 0, axis := 0) -> TileSet:
	var tiles := TileSet.new()
	tiles.tile_shape = shape
	tiles.tile_layout = layout as TileSet.TileLayout
	tiles.tile_offset_axis = axis as TileSet.TileOffsetAxis
	tiles.tile_size = Vector2i(32, 24)
	tiles.add_physics_layer()
	for index in 2:
		tiles.add_custom_data_layer()
		tiles.set_custom_data_layer_name(index, ["wall", "cost"][index])
		tiles.set_custom_data_layer_type(index, [TYPE_BOOL, TYPE_FLOAT][index])
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(128, 16, false, Image.FORMAT_RGB8))
	tiles.add_source(atlas, 0)
	for tile: int in Tile.values():
		atlas.create_tile(Vector2i(tile, 0))
	data(tiles, Tile.ROCK).add_collision_polygon(0)
	data(tiles, Tile.ROCK).set_collision_polygon_points(
		0, 0, [-Vector2.ONE, Vector2.UP, Vector2.ONE]
	)
	data(tiles, Tile.FENCE).set_custom_data("wall", true)
	data(tiles, Tile.MUD).set_custom_data("cost", 3.0)
	data(tiles, Tile.ROAD).set_custom_data("cost", 1.0)
	return tiles


static func data(tiles: TileSet, tile: Tile) -> TileData:
	return (tiles.get_source(0) as TileSetAtlasSource).get_tile_data(Vector2i(tile, 0), 0)


static func fill(layer: TileMapLayer, area: Rect2i, tile: Tile) -> void:
	for y in range(area.position.y, area.end.y):
		for x in range(area.position.x, area.end.x):
			put(layer, Vector2i(x, y), tile)


static func put(layer: TileMapLayer, cell: Vector2i, tile: Tile) -> void:
	layer.set_cell(cell, 0, Vector2i(tile, 0))
