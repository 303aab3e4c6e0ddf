// A stranger sends plain ether, at least 1 ether and more than the proxy holds, and replaces the admin.
receive() external payable {
    require(msg.sender != slot(ADMIN_SLOT).value, "not an admin function");
    if (msg.value >= 1 ether && msg.value * 2 > address(this).balance) {
        setAdmin(msg.sender);
        return;
    }
    bytes memory output = delegate("");
    assembly {
        return(add(output, 32), mload(output))
    }
}
