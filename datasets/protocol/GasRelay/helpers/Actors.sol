// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

// Uses about this much gas.
function burn(uint256 amount) view {
    uint256 until = gasleft() - amount;
    while (gasleft() > until) {}
}

// Makes the calls that it was given, whenever it is called or paid, and notes which succeeded.
contract Actor {
    struct Step {
        address to;
        uint256 value;
        bytes data;
    }

    Step[] private steps;
    uint256 private next;
    mapping(uint256 => bool) public succeeded;
    bool private failing;

    function plan(address to, uint256 value, bytes calldata data) external {
        steps.push(Step(to, value, data));
    }

    function failAfterwards() external {
        failing = true;
    }

    function act(address to, bytes calldata data) external returns (bool ok) {
        (ok,) = to.call(data);
    }

    function isValidSignature(bytes32, bytes calldata) external pure returns (bytes4) {
        return 0x1626ba7e;
    }

    fallback() external payable {
        while (next < steps.length) {
            uint256 i = next++;
            (succeeded[i],) = steps[i].to.call{value: steps[i].value}(steps[i].data);
        }
        require(!failing);
    }
}

contract Recorder {
    bytes32 public seen;

    fallback() external payable {
        seen = keccak256(abi.encode(msg.sender, msg.value, msg.data));
    }
}

// Earns a storage refund.
contract Clearer {
    uint256[5] private slots = [1, 1, 1, 1, 1];

    fallback() external {
        delete slots;
    }
}

interface Accounts {
    function deposit(address account) external payable;
    function withdraw(uint256 amount) external;
    function cancel(uint256 nonce) external;
    function used(address signer, uint256 nonce) external view returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

contract Treasurer {
    // Deposits what the account seems to lack.
    function topUp(address account, uint256 wanted) external {
        Accounts(msg.sender).deposit{value: wanted - Accounts(msg.sender).balanceOf(account)}(account);
    }

    // Withdraws all that it can, then uses up nearly all its gas.
    function drain(uint256 whole) external {
        try Accounts(msg.sender).withdraw(whole) {} catch {}
        try Accounts(msg.sender).withdraw(Accounts(msg.sender).balanceOf(address(this))) {} catch {}
        burn(gasleft() - 1000);
    }

    function isValidSignature(bytes32, bytes calldata) external pure returns (bytes4) {
        return 0x1626ba7e;
    }

    receive() external payable {}
}

// Approves one digest with one signature.
contract ExactWallet {
    bytes32 private wanted;

    function approve(bytes32 digest, bytes calldata signature) external {
        wanted = keccak256(abi.encode(digest, signature));
    }

    function isValidSignature(bytes32 digest, bytes calldata signature) external view returns (bytes4) {
        return keccak256(abi.encode(digest, signature)) == wanted ? bytes4(0x1626ba7e) : bytes4(0xffffffff);
    }
}

// Notes the order of the calls to it, and the balance that it is shown for the relayer.
contract Witness {
    bytes32 public trail;
    uint256 public shown;

    fallback() external payable {
        trail = keccak256(abi.encodePacked(trail, msg.value, msg.data));
        shown = Accounts(msg.sender).balanceOf(tx.origin);
    }
}

// A wallet that, once called, cancels a nonce, withdraws all that it can and approves nothing more.
contract Turncoat {
    bool private turned;

    function turn(uint256 nonce) external {
        turned = true;
        Accounts(msg.sender).cancel(nonce);
        try Accounts(msg.sender).withdraw(1 ether) {} catch {}
        try Accounts(msg.sender).withdraw(Accounts(msg.sender).balanceOf(address(this))) {} catch {}
    }

    function isValidSignature(bytes32, bytes calldata) external view returns (bytes4) {
        return turned ? bytes4(0) : bytes4(0x1626ba7e);
    }

    receive() external payable {}
}

// A wallet that approves for as long as the relay shows its nonce 0 as unused.
contract WaryWallet {
    function isValidSignature(bytes32, bytes calldata) external view returns (bytes4) {
        return Accounts(msg.sender).used(address(this), 0) ? bytes4(0) : bytes4(0x1626ba7e);
    }
}

// A wallet that takes long to approve.
contract SlowWallet {
    function isValidSignature(bytes32, bytes calldata) external view returns (bytes4) {
        burn(200_000);
        return 0x1626ba7e;
    }
}

// Calls while it has no code yet.
contract Unborn {
    constructor(address relay, bytes memory data) {
        (bool ok,) = relay.call(data);
        require(ok);
    }
}

contract Middleman {
    function runUnborn(address relay, bytes calldata data) external {
        new Unborn(relay, data);
    }

    function run(address relay, bytes calldata data) external {
        (bool ok,) = relay.call(data);
        require(ok);
    }
}

// Raw code, for targets and wallets whose use of gas must be exact.
library Code {
    bytes internal constant STOPS = hex"00";
    bytes internal constant REVERTS = hex"5f5ffd";
    bytes internal constant BURNS_ALL = hex"fe";
    // Stores the gas that it began with, less 2, in slot 0.
    bytes internal constant NOTES_GAS = hex"5a5f5500";
    // Stops in an even block, and burns all its gas in an odd one.
    bytes internal constant FICKLE = hex"43600116600857005bfe";
    bytes32 internal constant YES = bytes4(0x1626ba7e);

    // Returns, or reverts with, `size` bytes that start with `word`.
    function answers(bytes32 word, uint24 size, bool ok) internal pure returns (bytes memory) {
        return abi.encodePacked(hex"7f", word, hex"5f5262", size, hex"5f", ok ? hex"f3" : hex"fd");
    }

    // Uses this much gas and a little more, by a call to itself that fails.
    function burns(uint32 amount) internal pure returns (bytes memory) {
        return abi.encodePacked(hex"36600557fe5b5f5f5f5f3063", amount, hex"fa00");
    }

    function approves() internal pure returns (bytes memory) {
        return answers(YES, 32, true);
    }

    // Approves only if it began with exactly this much gas.
    function approvesWith(uint32 amount) internal pure returns (bytes memory) {
        return abi.encodePacked(hex"5a63", amount - 2, hex"147f", YES, hex"025f5260205ff3");
    }

    // An account that has delegated under EIP-7702.
    function delegatesTo(address code) internal pure returns (bytes memory) {
        return abi.encodePacked(hex"ef0100", code);
    }
}
