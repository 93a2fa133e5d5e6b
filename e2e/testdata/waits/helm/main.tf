variable "namespace" {}
variable "licence" {}
variable "ledger_tag" { default = "exit-3" }

locals {
  releases = {
    cart    = { tag = "missing" }
    ledger  = { tag = var.ledger_tag }
    orders  = { hookTag = "exit-6" }
    web     = { hookTag = "1.4" }
    archive = { tag = "slow-15" }
  }
}

resource "helm_release" "app" {
  for_each  = local.releases
  namespace = var.namespace
  name      = each.key
  chart     = "./chart"
  values    = [yamlencode(merge(each.value, { licence = var.licence }))]
  atomic    = true
  timeout   = 30
}
