kiln.component {
  name = "Store",
  help = "Once it is built, workers bring their wood and gold here",
}
