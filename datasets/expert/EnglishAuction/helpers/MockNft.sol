// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// The ownership, approval and transfer rules of ERC-721, with an open mint.
contract MockNft {
    mapping(uint256 => address) public ownerOf;
    mapping(uint256 => address) public getApproved;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => bool)) public isApprovedForAll;

    function mint(address to, uint256 id) external {
        ownerOf[id] = to;
        balanceOf[to]++;
    }

    function approve(address spender, uint256 id) external {
        require(msg.sender == ownerOf[id], "not the owner");
        getApproved[id] = spender;
    }

    function setApprovalForAll(address operator, bool approved) external {
        isApprovedForAll[msg.sender][operator] = approved;
    }

    function transferFrom(address from, address to, uint256 id) public {
        require(from == ownerOf[id] && to != address(0), "bad transfer");
        bool approved = msg.sender == getApproved[id] || isApprovedForAll[from][msg.sender];
        require(msg.sender == from || approved, "not approved");
        delete getApproved[id];
        ownerOf[id] = to;
        balanceOf[from]--;
        balanceOf[to]++;
    }

    function safeTransferFrom(address from, address to, uint256 id) external {
        safeTransferFrom(from, to, id, "");
    }

    function safeTransferFrom(address from, address to, uint256 id, bytes memory data) public {
        transferFrom(from, to, id);
        if (to.code.length == 0) return;
        bytes4 hook = bytes4(keccak256("onERC721Received(address,address,uint256,bytes)"));
        (bool ok, bytes memory answer) = to.call(
            abi.encodeWithSelector(hook, msg.sender, from, id, data)
        );
        require(ok && abi.decode(answer, (bytes4)) == hook, "not a receiver");
    }
}
