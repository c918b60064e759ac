# The weights for templates and values are fitted on cases.jsonl. Those for wording are set by choice, as are `ordinal`
# and `vague`: whoever names this team wants an event, and a request for something else lacks a date or a number of people.
# tuning.json was learnt over these weights, so learn it anew when they or vocabulary.yaml change much.
trust:
  default:
    template: {weight: 0, consult: 0.5, accept: 0.5}
    values: {weight: 0.7, consult: 0.88, accept: 0.88}
    wording: {weight: 0.5, consult: 0.8, accept: 0.8}
weights:
  template:
    name: 7.8
    name_denied: -3.46
    name_part: -4.0
    hint: 0.85
    hint_shared: 1.5
    part_named: 4.0
    hint_denied: -1.97
    against: -1.5
    against_denied: 3.0
    misfit: -1.5
    fit: 1.58
    example: 1.83
    unsupported: 2.56
    vague: -10
    said: 3.16
    files: 9.0
    other_files: -12.0
    undated_with_files: -7.0
    event gala: -0.66
    event people: -0.66
    undated: -0.26
  values:
    name_left: 13.51
    name_right: 7.47
    count_left: 7.33
    count_right: 7.86
    hint: 2.78
    other_name_left: 10.73
    other_name_right: 7.09
    other_count_left: 4.09
    other_count_right: 9.47
    other_hint: 3.49
    denied: 20.0
    past: 18.58
    strangers: 1.11
    bare_strangers: 3.34
    word: 7.0
    unnamed: 1.24
    unnamed_clue: -5.02
    unnamed_bare: -0.17
    named_otherwise: 0.55
    replaced: 5.18
    change_end: 0.0
    change_other: -2.18
    range_end: 7.0
    range_other: -3.57
    factor: -4.0
    unit: 1.5
    own_unit: 4.0
    borrowed_unit: 0.5
    other_unit: -3.0
    prefix: 0.85
    prefix_count: -5.04
    odd_case: -0.71
    bare: -0.64
    bare_count: -2.93
    bare_ratio: -3.0
    exact: 2.5
    rescaled: -1.0
    typical: 2.98
    decades_out: -1.99
    unusual: -1.5
    impossible: -1.01
    named_odd: -1.5
    needless_scale: -2.0
    assigned_elsewhere: -0.3
    outdated: 1.59
    worded: 0.68
    doubted: 9.0
    odd_case_here: -2.0
    related: 2.74
    other_related: 1.65
    glued: 3.0
    year: 5.82
    inherited: 3.43
    kept: 14.0
    implausible: -1.5
    renews: 1.03
    overrides: -2.23
    restated: -2.0
    corrects: 4.29
    agrees: 2.95
    clutter: -0.08
    bracketed: 0.05
    corrects_unnamed: -0.14
    corrects_far: -0.89
    corrects_last: 2.29
    corrects_decades: -1.83
    conflict: -7.07
    idle_clue: -2.33
    currency: 4.44
    missing: -4.91
    in_order: 3.47
    only_numbers: 9.0
    a_sum: 3.61
    only_unit: 2.5
    well_hinted: 2.11
    unnamed_beside_named: -3.12
    labelled_otherwise: -1.7
    group_size: 13.9
    size_for_groups: -6.0
    share_for_whole: -5.28
    total: 1.77
    groups_with_size: 3.09
    share_without_groups: -4.63
    anothers: -0.7
    ordinal: -15
    counts_doers: 3.21
    share_of_sum: 0.01
    last_one_left: -0.53
    alone: 0.74
    spare_sum: -0.91
    counts_a_stranger: -0.72
    not_the_largest: -0.84
    part_of_total: -10.84
    attendees <校: 0.17
    attendees >人: -0.43
    attendees in words: -0.27
    attendees near 1e2: 0.2
    attendees near 1e2.5: 0.27
    attendees near 1e3: 0.15
    attendees near 1e3.5: -0.4
    attendees 全校: 0.15
    attendees__groups in words: -0.2
    budget_cap <from: -0.33
    budget_cap >to: -0.33
    budget_cap got: -0.16
    budget_cap in digits: -0.42
    budget_cap in words: 0.59
    budget_cap near 1e2: 0.82
    budget_cap near 1e2.5: -0.3
    budget_cap near 1e3.5: -0.27
    change_first budget_cap: -0.33
    men <生: 0.24
    men >人: 0.24
    men in digits: 0.24
    men 男生: 0.21
    range_first attendees: -0.19
    seats >人: 0.29
    seats in digits: 0.26
    unused <from: 0.44
    unused <校: -0.17
    unused <生: -0.48
    unused >to: 0.42
    unused >人: -0.33
    unused got: 0.16
    unused in digits: -0.21
    unused 女生: -0.2
    unused 男生: -0.21
    women <生: 0.23
    women >人: 0.23
    women in digits: 0.23
    women 女生: 0.2
  wording:
    uncued: -5
    needed: -5
    plain_place: 5.5
    small_hours: -4
    tail_ends_in_number: -10
    set_off: 3.5
    listed_place: 8
    came_from: -7
    before_choice: -2
