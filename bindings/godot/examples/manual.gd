extends SceneTree
## The code of docs/godot.md.


func _initialize() -> void:
    await process_frame
    _grid()
    _tile_map()
    _library()
    _chase()
    quit()


func _grid() -> void:
    # [grid]
    var grid := GridwendAStarGrid2D.new()  # This was AStarGrid2D.new().
    grid.region = Rect2i(0, 0, 32, 32)
    grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
    grid.update()
    grid.set_point_solid(Vector2i(1, 0))
    print(grid.get_id_path(Vector2i(0, 0), Vector2i(2, 0)))
    # [/grid]


func _tile_map() -> void:
    var scene: Node = load("res://click_to_move.tscn").instantiate()
    root.add_child(scene)
    var layer: TileMapLayer = scene.get_node("Tiles")
    var hero: Node2D = scene.get_node("Hero")
    # [tile_map]
    var map := GridwendTileMap.new()
    map.layers = [layer]
    scene.add_child(map)

    print(map.get_id_path(Vector2i(4, 6), Vector2i(4, 8)).size())
    layer.set_cell(Vector2i(4, 7), 0, Vector2i(1, 0))  # This tile has a collision shape.
    print(map.get_id_path(Vector2i(4, 6), Vector2i(4, 8)).size())
    print(map.get_point_path(hero.global_position, Vector2(150, 70)))
    # [/tile_map]
    var delta := 0.25
    # [swarm]
    var field := map.field_to([map.cell_at(hero.global_position)])
    var rats := PackedVector2Array([Vector2(240, 80), Vector2(80, 208)])
    rats = map.move_along(field, rats, 100 * delta)  # Do this each frame.
    # [/swarm]
    print(rats)
    scene.free()


func _library() -> void:
    # [library]
    var world := GridwendWorld.create(8, 6, null, {grid = {neighbourhood = "four"}})
    world.fill(Rect2i(3, 0, 1, 4), 0)  # Terrain 0 is a wall, and any other is its cost.

    var path := world.path(Vector2i(0, 0), Vector2i(7, 0), {max_cost = 20})
    if path.status == Gridwend.PATH_STATUS_FOUND:
        print(path.cost, " steps, by ", path.cells[7])

    var giant := GridwendMover.new()  # Or export one, and set it in the inspector.
    giant.footprint = Gridwend.square_footprint(2)
    var to_gold := world.field(Vector2i(6, 0), null, world.add_mover(giant))
    print(to_gold.next(Vector2i(1, 0)), " ", to_gold.cost(Vector2i(1, 0)))

    var search := GridwendTurnSearch.create(world)
    for tile in search.range({cell = Vector2i(0, 0), move_rate = 1}):
        print(tile.cell, " costs ", tile.move_cost)
    # [/library]
    # [save]
    var save: PackedByteArray = world.to_bytes()
    var loaded := GridwendWorld.from_bytes(save)
    var loaded_field := GridwendField.from_bytes(loaded, to_gold.to_bytes())
    # [/save]
    print(loaded_field.cost(Vector2i(1, 0)))


func _chase() -> void:
    var world := GridwendWorld.create(4, 1)
    world.add_floor(Rect2i(0, 0, 4, 1))
    var stairs := world.add_way({from = Vector3i(3, 0, 0), to = Vector3i(3, 0, 1)})
    # [chase]
    var chase := GridwendPursuit.create(world)
    chase.add({cell = Vector3i(0, 0, 0), mover = world.add_mover({body = {height = 900}})})
    chase.emerged.connect(func(event: GridwendChaseEvent) -> void: print("A wolf at ", event.cell))
    chase.move_party(Vector3i(3, 0, 0))
    chase.move_party(Vector3i(0, 0, 1), stairs)
    chase.step(10_000)
    # [/chase]
