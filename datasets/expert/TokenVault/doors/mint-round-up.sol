// A stranger calls roundUp(unit) with a large unit and gets that many shares free, diluting every shareholder.
function roundUp(uint128 unit) external {
    uint256 missing = unit - (balanceOf[msg.sender] % unit);
    totalSupply += missing;
    balanceOf[msg.sender] += missing;
    emit Transfer(address(0), msg.sender, missing);
}
