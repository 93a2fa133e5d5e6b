owner  = "plantedowner"
ledger = "plantedlogin"
