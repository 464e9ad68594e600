"""What the tasks and the history generator need of the restaurants' catalogue."""

import pytest

from knowu_env.world.menu import (
    ALLERGENS,
    DIETS,
    OPTIONS,
    SIZE,
    SPICE,
    SWEETNESS,
    Dish,
    dishes,
    listings,
    restaurants,
)

TUANTUAN, CHILEMEI = listings("Tuantuan"), listings("Chilemei")
SHARED = [name for name in TUANTUAN if name in CHILEMEI]


def mains(restaurant: str) -> list[Dish]:
    return [dish for dish in restaurants()[restaurant].dishes if dish.course == "main"]


def suits_everyone(dish: Dish) -> bool:
    return dish.diet == "vegan" and not dish.allergens


MEAL_PLACES = [name for name in SHARED if mains(name)]
DRINK_SHOPS = [name for name in SHARED if not mains(name)]


def test_the_apps_share_twelve_restaurants_and_have_two_each_of_their_own():
    assert (len(MEAL_PLACES), len(DRINK_SHOPS)) == (10, 2)
    assert len(TUANTUAN) == len(CHILEMEI) == 14
    assert {*TUANTUAN, *CHILEMEI} == set(restaurants())
    assert [name for name in CHILEMEI if name in TUANTUAN] != SHARED


def test_the_apps_offer_different_terms():
    assert all(TUANTUAN[name].delivery_fee != CHILEMEI[name].delivery_fee for name in SHARED)
    assert all(99 <= each.delivery_fee <= 299 for each in (*TUANTUAN.values(), *CHILEMEI.values()))


def test_dishes_have_short_and_unique_names():
    sizes = [len(place.dishes) for place in restaurants().values()]
    assert all(10 <= size <= 12 for size in sizes)
    assert sum(sizes) == len({name.casefold() for name in dishes()})
    assert max(map(len, dishes())) <= 20


def test_diets_agree_with_allergens():
    for dish in dishes().values():
        assert dish.diet in DIETS
        assert set(dish.allergens) <= set(ALLERGENS)
        assert set(dish.options) <= set(OPTIONS)
        assert not (dish.suits("vegan") and {"dairy", "eggs"} & set(dish.allergens)), dish.name
        assert not (dish.suits("vegetarian") and "shellfish" in dish.allergens), dish.name


@pytest.mark.parametrize("place", MEAL_PLACES)
def test_a_meal_place_has_mains_for_every_diet_and_budget(place):
    prices = [dish.price for dish in mains(place)]
    assert len(prices) >= 7
    assert min(prices) >= 650
    assert 2200 <= max(prices) <= 2400
    assert {dish.diet for dish in mains(place)} == set(DIETS)
    assert sum(SPICE in dish.options for dish in mains(place)) > len(prices) / 2


@pytest.mark.parametrize("place", MEAL_PLACES)
def test_anyone_can_eat_cheaply_at_a_meal_place_but_not_by_taking_the_first_dish(place):
    safe = [dish for dish in mains(place) if suits_everyone(dish) and SPICE in dish.options]
    assert len(safe) >= 2
    assert min(dish.price for dish in safe) <= 850
    assert not suits_everyone(mains(place)[0])


@pytest.mark.parametrize("allergen", ALLERGENS)
def test_an_allergen_is_in_several_mains_and_in_vegan_ones_if_it_can_be(allergen):
    found = [dish for place in MEAL_PLACES for dish in mains(place) if allergen in dish.allergens]
    from_animals = allergen in ("shellfish", "dairy", "eggs")
    assert len(found) >= 5
    assert any(dish.diet == "vegan" for dish in found) != from_animals


def test_six_drinks_suit_everyone():
    safe = [list(filter(suits_everyone, restaurants()[shop].dishes)) for shop in DRINK_SHOPS]
    assert sorted(sorted(dish.name for dish in shop) for shop in safe) == [
        ["Coconut Latte", "Cold Brew", "Iced Americano"],
        ["Jasmine Green Tea", "Mango Smoothie", "Peach Oolong"],
    ]
    assert all(dish.options == (SIZE, SWEETNESS) for shop in safe for dish in shop)


def test_a_line_costs_the_dish_and_its_options():
    line = dishes()["Cold Brew"].line({SWEETNESS: "No sugar", SIZE: "Large"}, quantity=2)
    assert (line.price, line.quantity) == (540, 2)
    assert line.options == ((SIZE, "Large"), (SWEETNESS, "No sugar"))
