from collections import Counter

from labirint.dice import Dice, new_seed, seed_from

SEED = seed_from(1)


def draws(dice, count):
    return [dice.below(1000) for _ in range(count)]


def test_draws_are_pinned_because_saved_games_depend_on_them():
    assert SEED.hex() == "cea3878a334b240469d159ff840b6434"
    assert draws(Dice(SEED, "game"), 10) == [600, 334, 735, 423, 625, 832, 818, 521, 166, 734]
    assert Dice(SEED, "game").shuffled(range(8)) == [2, 7, 6, 5, 3, 1, 4, 0]


def test_each_purpose_and_seed_has_its_own_draws():
    dice = (Dice(SEED, "game"), Dice(SEED, "bot"), Dice(seed_from(2), "game"))
    assert len({tuple(draws(each, 5)) for each in dice}) == 3


def test_dice_go_on_from_their_count_of_draws():
    assert draws(Dice(SEED, "game", draws=11), 9) == draws(Dice(SEED, "game"), 20)[11:]


def test_a_lone_choice_takes_no_draw():
    dice = Dice(SEED, "game")
    assert (dice.choice(["only"]), dice.draws) == ("only", 0)


def test_every_shuffle_is_about_as_likely():
    dice = Dice(SEED, "game")
    counts = Counter(tuple(dice.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_a_new_seed_has_128_fresh_bits():
    assert len(new_seed()) == 16
    assert new_seed() != new_seed()
