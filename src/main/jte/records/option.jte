@param String value
@param String label
@param String chosen
@if(value.isEmpty())
<option value="">${label}</option>
@else
<option value="${value}" selected="${value.equals(chosen)}">${label}</option>
@endif
