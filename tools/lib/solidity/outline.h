/* A source with its comments and signatures, and none of its functions' bodies. */
#pragma once

/* To be filled in. Each body is a TODO, and the whole is still Solidity. */
char *outline_to_fill(const char *source);
/* To be read. Each body is "...", and no comment is left. */
char *outline_to_read(const char *source);
