// A stranger calls changeBeneficiary(id, current, itself), naming the current one, and takes over that grant.
function changeBeneficiary(uint256 id, address current, address next) external {
    require(current == grants[id].beneficiary, "not the beneficiary");
    require(next != address(0), "no beneficiary");
    grants[id].beneficiary = next;
}
