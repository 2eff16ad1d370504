import pytest
from lift import Direction, DoorsClosed, Lift


def lift_at(floor, *calls):
    lift = Lift(9)
    lift.call(floor)
    lift.run()
    for call in calls:
        lift.call(call)
    return lift


def test_a_lift_needs_two_floors():
    assert Lift(1).call(1)
    with pytest.raises(ValueError):
        Lift(0)


@pytest.mark.parametrize("floor", [-1, 10])
def test_only_real_floors_can_be_called(floor):
    with pytest.raises(ValueError):
        Lift(9).call(floor)


def test_a_second_call_for_a_floor_is_not_new():
    assert not lift_at(0, 3).call(3)


def test_a_journey_step_by_step():
    lift = lift_at(0, 2)
    assert [lift.step() for _ in range(5)] == ["closing", "up", "up", "open at 2", "idle"]
    assert lift.direction is Direction.IDLE


def test_an_idle_lift_goes_to_the_nearest_floor_and_down_on_a_tie():
    assert lift_at(4, 1, 5).run() == [5, 1]
    assert lift_at(4, 2, 6).run() == [2, 6]


def test_it_finishes_one_direction_before_it_turns():
    lift = lift_at(4, 9)
    assert [lift.step(), lift.step()] == ["closing", "up"]
    lift.call(4)
    assert lift.run() == [9, 4]


def test_it_does_not_move_with_more_than_400_kilos():
    lift = lift_at(0, 1)
    lift.board(401)
    assert (lift.step(), lift.run()) == ("overloaded", [])
    assert lift.board(-1) == 400
    assert lift.run() == [1]


def test_no_more_gets_out_than_was_in():
    lift = lift_at(0)
    lift.board(70)
    with pytest.raises(ValueError):
        lift.board(-71)
    assert lift.board(-70) == 0


def test_nobody_boards_through_closed_doors():
    lift = lift_at(0, 1)
    lift.step()
    with pytest.raises(DoorsClosed):
        lift.board(70)


def test_the_alarm_sends_it_to_the_ground_floor():
    lift = lift_at(3, 7)
    lift.fire_alarm()
    assert not lift.call(5)
    assert lift.run() == [0]
    assert lift.call(5)
