<?xml version="1.0" encoding="UTF-8"?>
<!-- The texture's alpha is ignored. -->
<material/>
