models:
  - name: fit_presavg__games
    description: >
      Every batter-game with its estimates. The first row of each season also carries that
      season's test of form.
    config:
      meta:
        settings:
          recent_weight: "{{ var('presavg_recent_weight') | as_native }}"
          phi: "{{ var('presavg_phi') | as_native }}"
          state_noise: "{{ var('presavg_state_noise') | as_native }}"
          observation_noise: "{{ var('presavg_observation_noise') | as_native }}"
          filter: "{{ var('presavg_filter') }}"
          particles: "{{ var('presavg_particles') | as_native }}"
