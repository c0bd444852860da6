import json

from hypothesis import given
from hypothesis import strategies as st

from labirint.record.differences import changed, difference

VALUES = st.recursive(
    st.sampled_from([None, True, 0, 1, 1.0, ""]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("ab0"), inner),
    max_leaves=6,
)


@given(VALUES, VALUES)
def test_a_difference_leads_from_one_value_to_exactly_the_other(old, new):
    before = json.dumps(old)
    assert json.dumps(changed(old, json.loads(json.dumps(difference(old, new))))) == json.dumps(new)
    assert json.dumps(old) == before
