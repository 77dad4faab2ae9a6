class_name GridwendTileMapLayer
extends TileMapLayer
## A [TileMapLayer] that tells a [GridwendTileMap] which of its cells have changed.
##
## A layer with no script gets this one when the game runs. Let your own layer's script extend it,
## and call [code]super[/code] if you override [code]_update_cells[/code]. Any other layer is
## compared with a copy of itself, which takes time for all its cells.

## Emitted when the layer takes in its edits, at the end of a frame. It needs Godot 4.4.
signal cells_changed(cells: Array[Vector2i])


func _update_cells(coords: Array[Vector2i], _forced_cleanup: bool) -> void:
	if not coords.is_empty():
		cells_changed.emit(coords)
