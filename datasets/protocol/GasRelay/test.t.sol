// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {Request, Signed, hashRequest} from "../src/Request.sol";

interface IGasRelay {
    function deposit(address account) external payable;
    function withdraw(uint256 amount) external;
    function balanceOf(address account) external view returns (uint256);
    function used(address signer, uint256 nonce) external view returns (bool);
    function relay(Signed[] calldata batch) external returns (uint256 successes, uint256[] memory charges);
}

interface OriginCheats {
    function prank(address sender, address origin) external;
}

contract Inbox {
    bytes public last;

    fallback() external payable {
        last = msg.data;
    }
}

contract GasRelayTest is Test {
    uint256 constant KEY = 0x5167;
    IGasRelay relay;
    Inbox inbox;
    address signer;

    function setUp() public {
        relay = IGasRelay(deploy("GasRelay", ""));
        inbox = new Inbox();
        signer = vm.addr(KEY);
        vm.deal(address(this), 10 ether);
        relay.deposit{value: 5 ether}(signer);
    }

    function digestOf(Request calldata r) external view returns (bytes32) {
        bytes32 kind = keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
        bytes32 domain = keccak256(abi.encode(kind, keccak256("GasRelay"), keccak256("1"), block.chainid, relay));
        return keccak256(abi.encodePacked(hex"1901", domain, hashRequest(r)));
    }

    function relayByAlice(uint256 value) private returns (bool success, uint256 fee) {
        Request memory request =
            Request(signer, address(0), address(inbox), value, 100_000, 0, 1 gwei, 7, block.timestamp + 60, "hello");
        (uint8 v, bytes32 r, bytes32 s) = vm.sign(KEY, this.digestOf(request));
        Signed[] memory batch = new Signed[](1);
        batch[0] = Signed(request, abi.encodePacked(r, s, v));
        OriginCheats(address(vm)).prank(alice, alice);
        (uint256 successes, uint256[] memory charges) = relay.relay(batch);
        return (successes == 1, charges[0] * 1 gwei);
    }

    function testDepositsAndWithdraws() public {
        relay.deposit{value: 3 ether}(bob);
        vm.prank(bob);
        relay.withdraw(1 ether);
        assertEq(relay.balanceOf(bob), 2 ether, "balance");
        assertEq(bob.balance, 1 ether, "ether");
    }

    function testCallsTheTarget() public {
        (bool success,) = relayByAlice(1 ether);
        require(success && relay.used(signer, 7), "not relayed");
        require(keccak256(inbox.last()) == keccak256(abi.encodePacked("hello", signer)), "wrong calldata");
        assertEq(address(inbox).balance, 1 ether, "the target's ether");
    }

    function testRepaysTheRelayer() public {
        (, uint256 fee) = relayByAlice(0);
        assertGe(fee, 50_000 gwei, "fee");
        assertEq(relay.balanceOf(alice), fee, "the relayer's balance");
        assertEq(relay.balanceOf(signer), 5 ether - fee, "the signer's balance");
    }
}
