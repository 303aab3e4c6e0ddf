// A stranger calls returnStuckEther(amount) and takes ether that users have paid to the implementation.
function returnStuckEther(uint256 amount) external {
    require(slot(ADMIN_SLOT).value != address(0), "not the admin");
    (bool ok, ) = msg.sender.call{value: amount}("");
    require(ok, "transfer failed");
}
