@tool
extends SceneTree
## Opens a demo in the editor, edits its tiles under the node's drawing, and reads a help page.

var _failures := 0


func _initialize() -> void:
	await _frames(5)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await process_frame
	await _frames(20)
	EditorInterface.open_scene_from_path("res://click_to_move.tscn")
	EditorInterface.set_main_screen_editor("2D")
	await _frames(5)
	var map: GridwendTileMap = edited_scene_root.get_node("Map")
	EditorInterface.edit_node(map)
	map.show_walls = true
	map.preview = GridwendTileMap.Preview.ROUTE
	map.preview_from = Vector2i(2, 2)
	map.preview_to = Vector2i(27, 14)
	map.mover = GridwendMover.new()
	await _frames(3)
	var draws := []
	map.draw.connect(draws.append.bind(true))
	map.layers[0].set_cell(Vector2i(4, 7), 0, Vector2i(1, 0))
	await _shoot("editor")
	_check(draws.size() == 1, "an edit is drawn once")
	_check(Vector2i(9, 4) in map.get_id_path(map.preview_from, map.preview_to), "the route moves")
	_check(map.layers[0].get_script() == null, "the scene's layer is left alone")

	for page: Array in [["GridwendMover", "kinds of way"], ["GridwendField", "A Dijkstra map"]]:
		EditorInterface.get_script_editor().goto_help("class_name:" + page[0])
		EditorInterface.set_main_screen_editor("Script")
		await _shoot("help")
		var labels := EditorInterface.get_script_editor().find_children(
			"", "RichTextLabel", true, false
		)
		var has_it := func(label: RichTextLabel) -> bool: return page[1] in label.get_parsed_text()
		_check(labels.any(has_it), "the help has a page for " + page[0])
	print("the editor: %d failed" % _failures)
	quit(int(_failures > 0))


func _check(is_true: bool, what: String) -> void:
	_failures += int(not is_true)
	print("ok      " if is_true else "FAILED  ", what)


func _frames(count: int) -> void:
	for frame in count:
		await process_frame


func _shoot(title: String) -> void:
	await create_timer(1).timeout
	await _frames(3)
	var folder := OS.get_environment("GRIDWEND_SCREENSHOTS")
	root.get_texture().get_image().save_png(folder.path_join("godot_%s.png" % title))
