extends "suite.gd"
## Plays the demos with the mouse. With a display, it saves screenshots in GRIDWEND_SCREENSHOTS.


func test_click_to_move() -> void:
	var demo := await _open(0)
	var map: GridwendTileMap = demo.map
	await _click(map.position_of(Vector2i(27, 14)))
	check(Vector2i(4, 7) in map.shown_route or Vector2i(9, 4) in map.shown_route)
	var door := map.shown_route[14]
	await _click(map.position_of(door), MOUSE_BUTTON_RIGHT)
	check(map.is_wall(door) and door not in map.shown_route)
	await _shoot("click_to_move")
	map.show_walls = true
	map.show_regions = true
	await _shoot("walls_and_regions")
	map.show_walls = false
	map.show_regions = false
	map.shown_field = map.field_to([demo.goal])
	await _shoot("field")
	for frame in 200:
		demo._process(0.1)
	equal(map.cell_at(demo.hero.global_position), Vector2i(27, 14))


func test_swarm() -> void:
	seed(1)
	var demo := await _open(1)
	await _click(demo.map.position_of(Vector2i(31, 16)))
	equal(demo.goal, Vector2i(31, 16))
	for frame in 6:
		demo._process(1 / 60.0)
	await _shoot("swarm")
	var target: Vector2 = demo.map.position_of(demo.goal)
	var points: PackedVector2Array = demo.map.move_along(demo.field, demo.points, 3000)
	equal(points.count(target), demo.COUNT)


func test_hex_turns() -> void:
	var demo := await _open(2)
	equal([demo.reach[Vector2i(8, 6)], demo.reach[Vector2i(7, 6)]], [6, 4])
	await _click(demo.map.position_of(Vector2i(9, 6)))
	equal(demo.unit, Vector2i(9, 6))
	var motion := InputEventMouseMotion.new()
	motion.position = demo.map.position_of(Vector2i(5, 4))
	get_viewport().push_input(motion, true)
	equal(demo.map.shown_route.back(), Vector2i(5, 4))
	await _shoot("hex_turns")


func test_tower_defence() -> void:
	var demo := await _open(3)
	var open_way: float = demo.field.cost(demo.GATE)
	for y in demo.SIZE.y:
		demo.build(Vector2i(10, y))
	equal(demo.towers.size(), demo.SIZE.y - 1, "the last gap must stay open")
	check(not demo.build(demo.KEEP) and not demo.build(Vector2i(-1, 0)))
	for x in range(13, 22, 2):
		await _click(demo.map.position_of(Vector2i(x, 15)))
		check(demo.map.is_wall(Vector2i(x, 15)))
	for frame in 450:
		demo._process(1 / 30.0)
	check(demo.field.cost(demo.GATE) > open_way)
	check(not demo.build(demo.map.cell_at(demo.creeps[0])), "a creep stands there")
	await _shoot("tower_defence")
	check(demo.kills > 0 and demo.lives == demo.LIVES)


func test_an_undefended_keep_falls() -> void:
	var demo := await _open(3)
	for frame in 200:
		demo._process(0.1)
	equal([demo.lives, demo.kills], [0, 0])


## The test moves the demo on itself, so that the frame rate plays no part.
func _open(tab: int) -> Node2D:
	var main: Node = load("res://main.tscn").instantiate()
	add_child(main)
	main.get_node("Tabs").current_tab = tab
	main.demo.set_process(false)
	await get_tree().process_frame
	return main.demo


func _click(point: Vector2, button := MOUSE_BUTTON_LEFT) -> void:
	for is_pressed: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.position = point
		event.button_index = button
		event.pressed = is_pressed
		get_viewport().push_input(event, true)
	for frame in 2:
		await get_tree().process_frame


func _shoot(title: String) -> void:
	for frame in 3:
		await get_tree().process_frame
	if DisplayServer.get_name() == "headless":
		return
	var image := get_viewport().get_texture().get_image()
	var folder := OS.get_environment("GRIDWEND_SCREENSHOTS")
	equal(image.save_png(folder.path_join("godot_%s.png" % title)), OK)
	check(image.get_pixel(480, 300) != image.get_pixel(470, 4), "the picture is blank")
