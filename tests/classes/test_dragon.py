import pytest
from dragon import Dragon, TooTired


def dragon(**state):
    pet = Dragon(" Ember ")
    vars(pet).update(state)
    return pet


def test_a_dragon_needs_a_name():
    assert dragon().name == "Ember"
    with pytest.raises(ValueError):
        Dragon("  ")


@pytest.mark.parametrize(
    ("before", "food", "after"),
    [(5, "apple", 4), (1, "apple", 0), (5, "steak", 1), (3, "steak", 0), (5, "chilli", 5), (0, "apple", 0)],
)
def test_food_stills_hunger(before, food, after):
    assert dragon(hunger=before).feed(food) == after


@pytest.mark.parametrize("food", ["", "acorn", "tofu"])
def test_other_food_is_refused(food):
    with pytest.raises(ValueError):
        dragon().feed(food)


def test_play_can_use_the_last_energy_and_no_more():
    pet = dragon(energy=6, hunger=8)
    with pytest.raises(TooTired):
        pet.play(4)
    pet.play(3)
    assert (pet.energy, pet.hunger) == (0, 10)


def test_play_lasts_at_least_an_hour():
    pet = dragon()
    with pytest.raises(ValueError):
        pet.play(0)
    pet.play(1)
    assert (pet.energy, pet.hunger) == (3, 6)


@pytest.mark.parametrize(("hunger", "energy"), [(7, 10), (8, 7), (9, 7)])
def test_a_hungry_dragon_sleeps_badly(hunger, energy):
    assert dragon(hunger=hunger).sleep() == energy


@pytest.mark.parametrize(("nights", "breath"), [(2, "smoke"), (3, "fire"), (4, "fire")])
def test_a_chilli_gives_one_breath(nights, breath):
    pet = dragon()
    for _ in range(nights):
        pet.sleep()
    pet.feed("chilli")
    assert [pet.breathe(), pet.breathe()] == [breath, "air"]


@pytest.mark.parametrize(
    ("hunger", "energy", "mood"),
    [
        (9, 0, "grumpy"),
        (8, 5, "grumpy"),
        (7, 2, "sleepy"),
        (7, 1, "sleepy"),
        (2, 8, "delighted"),
        (1, 9, "delighted"),
        (2, 7, "calm"),
        (3, 8, "calm"),
    ],
)
def test_moods(hunger, energy, mood):
    assert dragon(hunger=hunger, energy=energy).mood() == mood
