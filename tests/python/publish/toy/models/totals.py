def model(dbt, session):
    dbt.config(tags=["published"])
    return dbt.ref("swings").aggregate("sum(hr)::integer as hr")
