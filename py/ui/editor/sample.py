"""The board that a newcomer sees. It is here so that drawing need not wait for the reader."""

from boarmaze.board import Board

_PICTURE = """\
**************************
*S* *         *          *
* * *  *  ***** *** **   *
* *   *    **** *** ***  *
*    *            *      *
***** * ************* ****
****     *** ****     ****
***** * ************* ****
****     *** ****     ****
***** * ************* ****
****     *** ****     ****
** ********* **** *** ****
*      *             *G  *
*  **     *********** *  *
*    *  ***** *******    *
****                   * *
**************************"""


def sample() -> Board:
    digits = _PICTURE.replace("*", "0").replace(" ", "1").replace("S", "1").replace("G", "1")
    return Board(digits.split("\n"), start=(1, 1), goal=(22, 12))
