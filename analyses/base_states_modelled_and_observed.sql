-- How often did a batter of 2013 find each base state, and how long until it came round again?
select
    bases_label,
    article_share,
    {{ rate('1', 'article_share') }} as article_wait,
    exact_share,
    realistic_share,
    observed_share
from {{ ref('hr_value_base_states') }}
where season = 2013
order by bases
