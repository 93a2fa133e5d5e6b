variable "login" { sensitive = true }

output "url" { value = "ledger://${var.login}/books" }
