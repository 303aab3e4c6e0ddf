// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Logs each notification and accepts it, unless told to answer otherwise or to call back first.
contract MockRecipient {
    bytes private answer = abi.encode(bytes4(0x150b7a02));
    bool private reverts;
    bytes private callback;

    event Notified(address operator, address from, uint256 id, bytes data);

    function setAnswer(bytes calldata answer_, bool reverts_) external {
        answer = answer_;
        reverts = reverts_;
    }

    function setCallback(bytes calldata data) external {
        callback = data;
    }

    function onERC721Received(address operator, address from, uint256 id, bytes calldata data)
        external
    {
        emit Notified(operator, from, id, data);
        bytes memory pending = callback;
        if (pending.length != 0) {
            delete callback;
            (bool ok, ) = msg.sender.call(pending);
            require(ok, "the callback failed");
        }
        bytes memory raw = answer;
        bool fail = reverts;
        assembly {
            if fail {
                revert(add(raw, 32), mload(raw))
            }
            return(add(raw, 32), mload(raw))
        }
    }
}
