// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Calls on a test's behalf. When called back, it makes the call encoded in the data.
contract Customer {
    function relay(address to, bytes memory data) public {
        (bool ok, ) = to.call(data);
        require(ok, "the call failed");
    }

    function relayAll(address[] calldata to, bytes[] calldata data) external {
        for (uint256 i = 0; i < to.length; i++) relay(to[i], data[i]);
    }

    function onFlashLoan(uint256, uint256, bytes calldata data) external {
        (address to, bytes memory planned) = abi.decode(data, (address, bytes));
        relay(to, planned);
    }
}
