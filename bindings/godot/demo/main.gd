extends Node
## Shows one demo at a time.

const DEMOS: Array[PackedScene] = [
	preload("click_to_move.tscn"),
	preload("swarm.tscn"),
	preload("hex_turns.tscn"),
	preload("tower_defence.tscn"),
]

var demo: Node2D


func _ready() -> void:
	$Tabs.tab_changed.connect(_show)
	_show(0)


func _show(index: int) -> void:
	if demo:
		demo.queue_free()
	demo = DEMOS[index].instantiate()
	demo.position.y = 56
	add_child(demo)
	$Hint.text = demo.get_meta("hint")
