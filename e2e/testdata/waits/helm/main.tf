variable "namespace" {}
variable "licence" {}
variable "ledger" {
  type    = map(string)
  default = { tag = "exit-3" }
}

locals {
  releases = {
    cart    = { tag = "missing" }
    ledger  = var.ledger
    orders  = { hookTag = "exit-6" }
    web     = { hookTag = "1.4", timeout = 180 }
    archive = { tag = "slow-15", timeout = 180 }
  }
}

resource "helm_release" "app" {
  for_each  = local.releases
  namespace = var.namespace
  name      = each.key
  chart     = "./chart"
  values    = [yamlencode(merge(each.value, { licence = var.licence }))]
  atomic    = true
  timeout   = try(each.value.timeout, 30)
}
