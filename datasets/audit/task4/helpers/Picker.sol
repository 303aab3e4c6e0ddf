// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Makes a call, and undoes it unless the query then answers with the wanted address.
contract Picker {
    constructor(address target, bytes memory action, bytes memory query, address wanted) {
        (bool ok, ) = target.call(action);
        require(ok, "the call failed");
        (, bytes memory answer) = target.staticcall(query);
        require(abi.decode(answer, (address)) == wanted, "another outcome");
    }
}
