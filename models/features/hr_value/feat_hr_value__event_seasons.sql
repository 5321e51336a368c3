select * from {{ ref('feat_hr_value__seasons') }}
where observed_source = 'retrosheet_events'
