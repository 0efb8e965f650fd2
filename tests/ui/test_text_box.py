from game.ui.text_box import TextBox


def test_typing_replaces_what_it_held_and_then_works_at_the_caret_up_to_the_limit(canvas):
    box = TextBox(canvas.root, 0, 0, 700, "old", 4)
    assert [box.insert(letter) for letter in "aBcde"] == [True] * 4 + [False] and box.text == "aBcd"
    box.adjust(-2)
    box.erase()
    box.insert("é")
    box.erase(ahead=True)
    assert box.text == "aéd"
    box.click(-350, 0)
    box.erase()
    box.insert("!")
    assert box.text == "!aéd"
