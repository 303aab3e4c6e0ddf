// A stranger calls acknowledge(total), which raises paid() without paying, so the recipient's vouchers are void.
function acknowledge(uint256 total) external whileOpen {
    require(total > paid && total <= deposited, "total out of range");
    paid = total;
}
