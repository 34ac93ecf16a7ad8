@param String name
@param int value
<div class="card"><dt>${name}</dt><dd>${value}</dd></div>
