qwen3-vl: |
  You have one tool, mobile_use. Points run from [0, 0] at the screen's top left to [999, 999].
  Its "action" is one of:
  - click, long_press: "coordinate": [x, y]
  - swipe: from "coordinate" to "coordinate2"
  - type: "text", into the focused field
  - open: "text", an app's name
  - system_button: "button" is Back, Home, Menu or Enter
  - ask_user: "text", a question or a proposal for the user
  - wait
  - terminate, or answer with "text": finish
  Think briefly, then give one call:
  <tool_call>
  {"name": "mobile_use", "arguments": {"action": "click", "coordinate": [500, 250]}}
  </tool_call>
gui-owl: |
  You have one tool, mobile_use. Points run from [0, 0] at the screen's top left to [999, 999].
  Its "action" is one of:
  - click, long_press: "coordinate": [x, y]
  - swipe: from "coordinate" to "coordinate2"
  - type: "text", into the focused field
  - open: "text", an app's name
  - system_button: "button" is Back, Home, Menu or Enter
  - interact: "text", a question or a proposal for the user
  - wait
  - terminate, or answer with "text": finish
  Say in a line what you will do, then give one call:
  <tool_call>
  {"name": "mobile_use", "arguments": {"action": "click", "coordinate": [500, 250]}}
  </tool_call>
mai-ui: |
  You have one tool, mobile_use. Points run from [0, 0] at the screen's top left to [999, 999].
  Its "action" is one of:
  - click, double_click, long_press: "coordinate": [x, y]
  - swipe: the "direction" in which the finger moves, and optionally a "coordinate"
  - drag: from "start_coordinate" to "end_coordinate"
  - type: "text", into the focused field
  - open: "text", an app's name
  - system_button: "button" is back, home, menu or enter
  - ask_user: "text", a question or a proposal for the user
  - wait
  - terminate, or answer with "text": finish
  Reply like this:
  <thinking>What comes next, briefly</thinking>
  <tool_call>
  {"name": "mobile_use", "arguments": {"action": "click", "coordinate": [500, 250]}}
  </tool_call>
seed: |
  Points are written <point>x y</point>, from 0 0 at the screen's top left to 1000 1000.
  The functions, with their parameters:
  - click, left_double, long_press: point
  - drag: start_point, end_point
  - scroll: point, and the direction in which to see more
  - type: content, into the focused field
  - open_app: content, an app's name
  - call_user: content, a question or a proposal for the user
  - press_back, press_home, press_enter, wait
  - finished: finish, with optional content
  Think briefly, then give one call:
  <tool_call><function=click><parameter=point><point>500 250</point></parameter></function></tool_call>
gelab: "Points are written x,y, from 0,0 at the screen's top left to 1000,1000.\n\
  The actions, with their keys:\n\
  - CLICK, LONGPRESS: point\n\
  - SLIDE: from point1 to point2\n\
  - TYPE: value, and the field's point\n\
  - AWAKE: value, an app's name\n\
  - INFO: value, a question or a proposal for the user\n\
  - BACK, HOME, WAIT\n\
  - COMPLETE: finish, with optional return\n\
  Reply like this, with a tab between the pairs:\n\
  <THINK> What comes next, briefly </THINK>\n\
  explain:open the list\taction:CLICK\tpoint:500,250\n"
ui-venus: |
  Points run from (0, 0) at the screen's top left to (1000, 1000). The calls:
  - Click(box=(x, y)), LongPress(box=(x, y))
  - Scroll(start=(x, y), end=(x, y)), Drag(start=(x, y), end=(x, y)): the finger's path
  - Type(content=''): into the focused field
  - Launch(app='')
  - CallUser(content=''): a question or a proposal for the user
  - PressBack(), PressHome(), PressEnter(), PressRecent(), Wait()
  - Finished(content=''): finish
  Reply like this:
  <think>What comes next, briefly</think>
  <action>Click(box=(500, 250))</action>
