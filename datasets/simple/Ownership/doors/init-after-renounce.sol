// After the owner renounces for good, a stranger calls initialize(self) and owns what should have no owner.
function initialize(address firstOwner) external {
    require(owner == address(0), "already initialized");
    _setOwner(firstOwner);
}
