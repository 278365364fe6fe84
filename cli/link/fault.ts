/** Why a link cannot go on. The message is a clause that is safe to print. */
export class LinkFault extends Error {
  override name = "LinkFault";
}

/** The connection closed or broke, as opposed to carrying something wrong. */
export class HangUp extends LinkFault {
  constructor() {
    super("the connection was lost");
  }
}
