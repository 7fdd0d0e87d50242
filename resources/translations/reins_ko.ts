<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-written. No Korean speaker has checked it. -->
<TS version="2.1" language="ko">
<context>
    <name>Annotations</name>
    <message>
        <source>sent</source>
        <translation>전송</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>관측</translation>
    </message>
</context>
<context>
    <name>ArmAssistant</name>
    <message>
        <source>&amp;Back</source>
        <translation>뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>Set up a real arm</source>
        <translation>실제 팔 설정</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>팔</translation>
    </message>
    <message>
        <source>Leader: %1</source>
        <translation>리더: %1</translation>
    </message>
    <message>
        <source>Follower: %1</source>
        <translation>팔로워: %1</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>보정</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>회전 방향</translation>
    </message>
    <message>
        <source>First jog</source>
        <translation>첫 조작</translation>
    </message>
    <message>
        <source>Finish this step first.</source>
        <translation>이 단계를 먼저 마치세요.</translation>
    </message>
</context>
<context>
    <name>ArmPictures</name>
    <message>
        <source>Wanted</source>
        <translation>만들 자세</translation>
    </message>
    <message>
        <source>Your arm, as its servos report it</source>
        <translation>서보가 보고하는 실제 팔</translation>
    </message>
</context>
<context>
    <name>AssistantStep</name>
    <message>
        <source>I also have its &amp;leader: the arm with a handle and a trigger</source>
        <translation>리더 팔(손잡이와 방아쇠가 달린 팔)도 있음(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Arm</source>
        <translation>팔(&amp;A)</translation>
    </message>
    <message>
        <source>Clamp the arm's base, clear its reach, and keep the switch of its power within reach: cutting the power drops the arm. Check that the supply has the voltage on the servos' label. For an arm that is not listed, open its profile in Set-up first.</source>
        <translation>팔의 받침을 고정하고, 닿는 범위를 비우고, 전원 스위치를 손 닿는 곳에 두세요. 전원을 끊으면 팔이 떨어집니다. 전원 전압이 서보 라벨과 같은지 확인하세요. 목록에 없는 팔은 먼저 설정에서 프로필을 여세요.</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>할 일</translation>
    </message>
    <message>
        <source>The torque is about to go off, and the arm will fall. Hold it, or lay it down.</source>
        <translation>곧 토크가 꺼지고 팔이 떨어집니다. 팔을 잡거나 눕혀 두세요.</translation>
    </message>
    <message>
        <source>Switch the torque &amp;off</source>
        <translation>토크 끄기(&amp;O)</translation>
    </message>
    <message>
        <source>These changes must be stored in the servos' EEPROM. %1</source>
        <translation>다음 변경을 서보의 EEPROM에 저장해야 합니다. %1</translation>
    </message>
    <message>
        <source>The direction of %1 was corrected. Calibrate again.</source>
        <translation>%1의 방향을 바로잡았습니다. 다시 보정하세요.</translation>
    </message>
    <message>
        <source>A calibration is stored for this kind of arm. Keep it only if it is of this very arm.</source>
        <translation>이 종류의 팔에 저장된 보정이 있습니다. 바로 이 팔의 것일 때만 그대로 쓰세요.</translation>
    </message>
    <message>
        <source>A calibration tells Reins where each joint's zero and ends are. You move the limp arm by hand, which takes about two minutes. After an import, calibrate the wrist roll alone: LeRobot leaves it out.</source>
        <translation>보정은 각 관절의 영점과 양 끝을 Reins에 알려 줍니다. 힘이 풀린 팔을 손으로 움직이며, 2분쯤 걸립니다. 가져온 뒤에는 손목 회전만 따로 보정하세요. LeRobot은 이 관절을 건너뜁니다.</translation>
    </message>
    <message>
        <source>C&amp;alibrate by hand</source>
        <translation>손으로 보정(&amp;A)</translation>
    </message>
    <message>
        <source>Hold the real arm as the left picture shows it, with the gripper closed. Go by the real arm: until this pose is taken, the right picture may be off at any joint.</source>
        <translation>그리퍼를 닫고 실제 팔을 왼쪽 그림처럼 잡으세요. 실제 팔을 보고 맞추세요. 이 자세를 기록하기 전에는 오른쪽 그림이 어긋나 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Take this pose</source>
        <translation>이 자세 기록(&amp;T)</translation>
    </message>
    <message>
        <source>Move each joint slowly to both of its ends, as the left picture shows. Hold the arm up, so that the table stops nothing.</source>
        <translation>왼쪽 그림처럼 각 관절을 양 끝까지 천천히 움직이세요. 탁자에 걸리지 않게 팔을 들어 주세요.</translation>
    </message>
    <message>
        <source>Every joint has &amp;reached both ends</source>
        <translation>모든 관절이 양 끝에 닿았음(&amp;R)</translation>
    </message>
    <message>
        <source>Some joints have hardly moved, or only part of the way.</source>
        <translation>거의 움직이지 않았거나 일부만 움직인 관절이 있습니다.</translation>
    </message>
    <message>
        <source>%1° of %2°</source>
        <translation>%2° 중 %1°</translation>
    </message>
    <message>
        <source>a little further</source>
        <translation>조금 더</translation>
    </message>
    <message>
        <source>The calibration is saved.</source>
        <translation>보정을 저장했습니다.</translation>
    </message>
    <message>
        <source>Travel of each joint</source>
        <translation>관절별 가동 범위</translation>
    </message>
    <message>
        <source>Calibrate first.</source>
        <translation>먼저 보정하세요.</translation>
    </message>
    <message>
        <source>Lay the follower down as shown, or keep a hand under it. Connecting switches its torque on where it is, and it must not jump. A hint on the Drive page then leads through unfolding and the first jog.</source>
        <translation>팔로워를 그림처럼 눕히거나 손으로 받치세요. 연결하면 그 자리에서 토크가 켜지며, 팔이 튀어서는 안 됩니다. 이어서 조종 화면의 안내가 펴기와 첫 조작을 이끕니다.</translation>
    </message>
    <message>
        <source>The directions were not checked. A joint that turns the wrong way makes every jog go astray.</source>
        <translation>회전 방향을 확인하지 않았습니다. 반대로 도는 관절이 있으면 모든 조작이 빗나갑니다.</translation>
    </message>
    <message>
        <source>The corrected directions will be saved in %1.</source>
        <translation>바로잡은 방향을 %1에 저장합니다.</translation>
    </message>
    <message>
        <source>Try &amp;again</source>
        <translation>다시 시도(&amp;A)</translation>
    </message>
    <message>
        <source>Waiting for %1 to move.</source>
        <translation>%1 관절이 움직이기를 기다립니다.</translation>
    </message>
    <message>
        <source>Joint %1 of %2. Move %3 by hand, as the left picture shows. Does the right picture turn the same way as the real arm?</source>
        <translation>관절 %1/%2. 왼쪽 그림처럼 %3 관절을 손으로 움직이세요. 오른쪽 그림이 실제 팔과 같은 방향으로 돕니까?</translation>
    </message>
    <message>
        <source>The &amp;same way</source>
        <translation>같은 방향(&amp;S)</translation>
    </message>
    <message>
        <source>The &amp;other way</source>
        <translation>반대 방향(&amp;O)</translation>
    </message>
    <message>
        <source>If another joint moves in the picture, the IDs are mixed up.</source>
        <translation>그림에서 다른 관절이 움직이면 ID가 뒤바뀐 것입니다.</translation>
    </message>
    <message>
        <source>Every joint turns the right way.</source>
        <translation>모든 관절이 올바른 방향으로 돕니다.</translation>
    </message>
    <message>
        <source>Or choose a port above, or type its path</source>
        <translation>또는 위에서 포트를 고르거나 경로를 입력하세요</translation>
    </message>
    <message>
        <source>Find the follower: the arm that does the work, with two fingers. Unplug its USB cable from the computer, and plug it in again. Switch its power on too.</source>
        <translation>팔로워(손가락 두 개로 일을 하는 팔)를 찾습니다. 그 팔의 USB 케이블을 컴퓨터에서 뽑았다가 다시 꽂으세요. 전원도 켜세요.</translation>
    </message>
    <message>
        <source>Find the leader: the arm that you move by hand, with a handle and a trigger. Unplug its USB cable from the computer, and plug it in again. Switch its power on too.</source>
        <translation>리더(손잡이와 방아쇠를 잡고 손으로 움직이는 팔)를 찾습니다. 그 팔의 USB 케이블을 컴퓨터에서 뽑았다가 다시 꽂으세요. 전원도 켜세요.</translation>
    </message>
    <message>
        <source>Several ports came at once. Unplug only this arm, and plug it in again.</source>
        <translation>포트 여러 개가 한꺼번에 나타났습니다. 이 팔만 뽑았다가 다시 꽂으세요.</translation>
    </message>
    <message>
        <source>%1 has gone. Now plug it in again.</source>
        <translation>%1 포트가 사라졌습니다. 이제 다시 꽂으세요.</translation>
    </message>
    <message>
        <source>the follower</source>
        <translation>팔로워</translation>
    </message>
    <message>
        <source>the leader</source>
        <translation>리더</translation>
    </message>
    <message>
        <source>The leader is on %1.</source>
        <translation>리더의 포트는 %1입니다.</translation>
    </message>
    <message>
        <source>The follower is on %1.</source>
        <translation>팔로워의 포트는 %1입니다.</translation>
    </message>
    <message>
        <source>That is %1. Unplug the other arm.</source>
        <translation>그것은 %1입니다. 다른 팔을 뽑으세요.</translation>
    </message>
    <message>
        <source>Waiting for a port to come…</source>
        <translation>포트가 나타나기를 기다립니다…</translation>
    </message>
    <message>
        <source>There is no such port.</source>
        <translation>그런 포트는 없습니다.</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>포트</translation>
    </message>
    <message>
        <source>Reins reads the port and each servo. This moves nothing.</source>
        <translation>Reins가 포트와 각 서보를 읽습니다. 아무것도 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>Mend the problems above. New servos all have ID 1, and need their own.</source>
        <translation>위의 문제를 해결하세요. 새 서보는 모두 ID가 1이므로 각자의 ID가 필요합니다.</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>다시 점검(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Scan every ID and baud rate</source>
        <translation>모든 ID와 통신 속도 검색(&amp;S)</translation>
    </message>
    <message>
        <source>Every servo answers.</source>
        <translation>모든 서보가 응답합니다.</translation>
    </message>
    <message>
        <source>These servos answer. Set their IDs if they differ, and check again.</source>
        <translation>이 서보들이 응답합니다. ID가 다르면 설정한 뒤 다시 점검하세요.</translation>
    </message>
    <message>
        <source>No servo answers. Check their power and the cable, or set their IDs.</source>
        <translation>응답하는 서보가 없습니다. 전원과 케이블을 확인하거나 ID를 설정하세요.</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>%1 baud, %2, firmware %3</source>
        <translation>%1 보드, %2, 펌웨어 %3</translation>
    </message>
    <message>
        <source>This arm runs on %1, and a leader's servos are made for 7.4 V. Is it the follower, or are the supplies swapped?</source>
        <translation>이 팔의 전원은 %1인데 리더의 서보는 7.4 V용입니다. 팔로워이거나 전원이 서로 바뀌지 않았습니까?</translation>
    </message>
    <message>
        <source>Now join all the servos in a chain, from the board to the gripper.</source>
        <translation>이제 보드에서 그리퍼까지 모든 서보를 차례로 이으세요.</translation>
    </message>
    <message>
        <source>%1 has ID %2.</source>
        <translation>%1의 ID는 %2입니다.</translation>
    </message>
    <message>
        <source>Connect the servo of %1 to the board, and no other servo. Its ID and baud rate will be stored in it, and its torque goes off.</source>
        <translation>%1의 서보 하나만 보드에 연결하세요. ID와 통신 속도가 서보에 저장되고 토크가 꺼집니다.</translation>
    </message>
    <message>
        <source>&amp;Give it ID %1</source>
        <translation>ID %1 부여(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;kip this one</source>
        <translation>건너뛰기(&amp;K)</translation>
    </message>
</context>
<context>
    <name>AttemptList</name>
    <message>
        <source>Attempts</source>
        <translation>시도</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>All of run %1</source>
        <translation>실행 %1 전체</translation>
    </message>
    <message>
        <source>Not trainable: %1</source>
        <translation>학습에 쓸 수 없음: %1</translation>
    </message>
    <message>
        <source>Injected: %1</source>
        <translation>주입된 결함: %1</translation>
    </message>
    <message>
        <source>Trainable</source>
        <translation>학습 가능</translation>
    </message>
    <message>
        <source>trimmed</source>
        <translation>구간 지정됨</translation>
    </message>
    <message>
        <source>no</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>not a success</source>
        <translation>성공이 아님</translation>
    </message>
    <message>
        <source>excluded: %1</source>
        <translation>제외됨: %1</translation>
    </message>
    <message>
        <source>Judge: %1. Kind: %2.</source>
        <translation>판정: %1. 종류: %2.</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>도움받은 성공</translation>
    </message>
</context>
<context>
    <name>CameraDialog</name>
    <message>
        <source>Cameras</source>
        <translation>카메라</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>소스</translation>
    </message>
    <message>
        <source>Size and rate</source>
        <translation>크기와 프레임률</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Add a camera</source>
        <translation>카메라 추가</translation>
    </message>
    <message>
        <source>List again</source>
        <translation>다시 찾기</translation>
    </message>
    <message>
        <source>Choose a source, or type the path of a video file. Without a required camera, the arm does not move.</source>
        <translation>소스를 고르거나 동영상 파일의 경로를 입력하세요. 필수 카메라가 없으면 팔이 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>필수</translation>
    </message>
    <message>
        <source>Name of camera %1</source>
        <translation>카메라 %1의 이름</translation>
    </message>
    <message>
        <source>Source of camera %1</source>
        <translation>카메라 %1의 소스</translation>
    </message>
    <message>
        <source>Size and rate of camera %1</source>
        <translation>카메라 %1의 크기와 프레임률</translation>
    </message>
    <message>
        <source>Looking for cameras…</source>
        <translation>카메라를 찾는 중…</translation>
    </message>
    <message>
        <source>No camera was found. Plug one in, and list again.</source>
        <translation>카메라를 찾지 못했습니다. 연결한 뒤 다시 찾으세요.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>%1 at %2 Hz</source>
        <translation>%1, %2 Hz</translation>
    </message>
    <message>
        <source>Two cameras have the same name.</source>
        <translation>두 카메라의 이름이 같습니다.</translation>
    </message>
    <message>
        <source>There can be at most %1 cameras.</source>
        <translation>카메라는 최대 %1대까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>C&amp;ameras…</source>
        <translation>카메라(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Wrist and front cameras</source>
        <translation>손목 및 정면 카메라(&amp;W)</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>노출</translation>
    </message>
    <message>
        <source>Format of camera %1</source>
        <translation>카메라 %1의 형식</translation>
    </message>
    <message>
        <source>Exposure of camera %1</source>
        <translation>카메라 %1의 노출</translation>
    </message>
    <message>
        <source>Only a real camera has this.</source>
        <translation>실제 카메라에만 있습니다.</translation>
    </message>
</context>
<context>
    <name>CameraView</name>
    <message>
        <source>Warning before recording</source>
        <translation>기록 전 경고</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>video file</source>
        <translation>동영상 파일</translation>
    </message>
    <message>
        <source>NOT CONNECTED</source>
        <translation>연결 안 됨</translation>
    </message>
    <message>
        <source>DAMAGED</source>
        <translation>손상됨</translation>
    </message>
    <message>
        <source>NO PICTURE</source>
        <translation>영상 없음</translation>
    </message>
    <message>
        <source>FROZEN</source>
        <translation>멈춤</translation>
    </message>
    <message>
        <source>NO RECENT FRAME</source>
        <translation>최근 프레임 없음</translation>
    </message>
    <message>
        <source>%1 old</source>
        <translation>%1 전</translation>
    </message>
    <message>
        <source>%1 since receipt</source>
        <translation>수신 후 %1</translation>
    </message>
    <message>
        <source>%1 dropped, </source>
        <translation>%1개 누락, </translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation>카메라 %1</translation>
    </message>
    <message>
        <source>only %1 a second</source>
        <translation>초당 %1장뿐</translation>
    </message>
</context>
<context>
    <name>CellEditor</name>
    <message>
        <source>Floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>장애물</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>물체</translation>
    </message>
    <message>
        <source>In the cell</source>
        <translation>셀 안의 것</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>&amp;Floor</source>
        <translation>바닥(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Workspace</source>
        <translation>작업 영역(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Obstacle, to keep away from</source>
        <translation>피할 장애물(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Body, to touch or grasp</source>
        <translation>만지거나 잡을 물체(&amp;B)</translation>
    </message>
    <message>
        <source>Pose of the &amp;joints</source>
        <translation>관절 자세(&amp;J)</translation>
    </message>
    <message>
        <source>Pose of the &amp;tool</source>
        <translation>툴 자세(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>추가(&amp;A)</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>셀이 비어 있습니다.</translation>
    </message>
</context>
<context>
    <name>CellForm</name>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>여유</translation>
    </message>
    <message>
        <source>The floor or table top, level and endless. Every link stays above it by the margin.</source>
        <translation>끝없이 평평한 바닥이나 탁자 윗면입니다. 모든 링크가 여유만큼 그 위에 머뭅니다.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>To</source>
        <translation>끝</translation>
    </message>
    <message>
        <source>The tool stays inside this box. The values are X, Y and Z in the world frame.</source>
        <translation>툴은 이 상자 안에 머뭅니다. 값은 world 좌표계의 X, Y, Z입니다.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>원기둥</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>구</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>반지름</translation>
    </message>
    <message>
        <source>The arm keeps away from it. Its place is X, Y and Z of its centre, and its turn roll, pitch and yaw.</source>
        <translation>팔이 이것을 피합니다. 위치는 중심의 X, Y, Z이고 회전은 롤, 피치, 요입니다.</translation>
    </message>
    <message>
        <source>Square container</source>
        <translation>네모난 용기</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>탁자</translation>
    </message>
    <message>
        <source>Round container</source>
        <translation>둥근 용기</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽 두께</translation>
    </message>
    <message>
        <source>Varies by</source>
        <translation>변동 폭</translation>
    </message>
    <message>
        <source>Fixed in place</source>
        <translation>제자리에 고정</translation>
    </message>
    <message>
        <source>The simulated arm can touch it, and grasp it unless it is fixed.</source>
        <translation>시뮬레이션의 팔이 만질 수 있고, 고정되지 않았으면 잡을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Take it from the arm</source>
        <translation>팔의 현재 자세 가져오기</translation>
    </message>
    <message>
        <source>The Plan tab of the Drive page moves the arm there.</source>
        <translation>조종 화면의 계획 탭에서 팔을 그곳으로 보냅니다.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>모양</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
</context>
<context>
    <name>CheckpointDialog</name>
    <message>
        <source>Checkpoint's folder</source>
        <translation>체크포인트 폴더</translation>
    </message>
    <message>
        <source>Python with LeRobot</source>
        <translation>LeRobot이 설치된 Python</translation>
    </message>
    <message>
        <source>Training set</source>
        <translation>학습 데이터셋</translation>
    </message>
    <message>
        <source>LeRobot checkpoint</source>
        <translation>LeRobot 체크포인트</translation>
    </message>
    <message>
        <source>Only if it has moved since the training</source>
        <translation>학습 후에 옮긴 경우에만</translation>
    </message>
    <message>
        <source>Units of the joints</source>
        <translation>관절 단위</translation>
    </message>
    <message>
        <source>As the export from Reins says</source>
        <translation>Reins 내보내기에 적힌 대로</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>도</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>퍼센트</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>불러오기</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>찾아보기…</translation>
    </message>
    <message>
        <source>Choose the folder that the training wrote.</source>
        <translation>학습이 만든 폴더를 고르세요.</translation>
    </message>
    <message>
        <source>Choose the Python that has LeRobot.</source>
        <translation>LeRobot이 설치된 Python을 고르세요.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Racket, m/s</source>
        <translation>라켓, m/s</translation>
    </message>
    <message>
        <source>Ball height, m</source>
        <translation>공 높이, m</translation>
    </message>
    <message>
        <source>Play a serve to compare it with its plan.</source>
        <translation>서브를 실행하면 계획과 비교할 수 있습니다.</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>관측</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>계획</translation>
    </message>
    <message>
        <source>Planned: %1. Observed: %2</source>
        <translation>계획: %1. 관측: %2</translation>
    </message>
    <message>
        <source>the ball was hit twice.</source>
        <translation>공을 두 번 쳤습니다.</translation>
    </message>
    <message>
        <source>nothing yet.</source>
        <translation>아직 없습니다.</translation>
    </message>
    <message>
        <source>no hit.</source>
        <translation>맞지 않았습니다.</translation>
    </message>
    <message>
        <source>%1. Flown on from there, it fails at: %2.</source>
        <translation>%1. 이후 비행을 계산하면 다음 규칙에 어긋납니다: %2.</translation>
    </message>
    <message>
        <source>%1. Flown on from there, it is legal and lands %2 from the plan.</source>
        <translation>%1. 이후 비행을 계산하면 유효하며 계획에서 %2 떨어진 곳에 떨어집니다.</translation>
    </message>
</context>
<context>
    <name>ConsoleWindow</name>
    <message>
        <source>&amp;Demonstrate the task</source>
        <translation>작업 시연(&amp;D)</translation>
    </message>
    <message>
        <source>Hold %1 and %2, and a script does the task.</source>
        <translation>%1 키와 %2 키를 누르고 있으면 스크립트가 작업을 수행합니다.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>&amp;Session</source>
        <translation>세션(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Robot</source>
        <translation>로봇(&amp;R)</translation>
    </message>
    <message>
        <source>Si&amp;mulator</source>
        <translation>시뮬레이터(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Connect…</source>
        <translation>연결(&amp;C)…</translation>
    </message>
    <message>
        <source>Ne&amp;xt attempt</source>
        <translation>다음 시도(&amp;X)</translation>
    </message>
    <message>
        <source>Add a &amp;note</source>
        <translation>메모 추가(&amp;N)</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>작업</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>연습(&amp;P)</translation>
    </message>
    <message>
        <source>Motion is recorded, and opens no attempt.</source>
        <translation>움직임은 기록되지만 시도는 시작되지 않습니다.</translation>
    </message>
    <message>
        <source>&amp;Open for review…</source>
        <translation>검토할 세션 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Recent sessions</source>
        <translation>최근 세션(&amp;R)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>아직 없음</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>Only for the built-in simulator</source>
        <translation>내장 시뮬레이터에서만 쓸 수 있음</translation>
    </message>
    <message>
        <source>&amp;Clear faults</source>
        <translation>결함 해제(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Vary the scene at each attempt…</source>
        <translation>시도마다 장면 바꾸기(&amp;V)…</translation>
    </message>
    <message>
        <source>Vary the scene</source>
        <translation>장면 바꾸기</translation>
    </message>
    <message>
        <source>Seed (the same seed gives the same scenes):</source>
        <translation>시드 (시드가 같으면 장면도 같습니다):</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>어두운 테마(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>밝은 테마(&amp;L)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>언어 / Language(&amp;A)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>시스템 설정 따르기</translation>
    </message>
    <message>
        <source>Korean needs a font, such as the package fonts-nanum</source>
        <translation>한국어를 쓰려면 fonts-nanum 같은 글꼴이 필요합니다</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>조종</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>좌표계</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>계획</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>서브</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>검토</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>&amp;Set up</source>
        <translation>설정(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Open a URDF or a profile…</source>
        <translation>URDF 또는 프로필 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>도움말</translation>
    </message>
    <message>
        <source>&amp;Keys and stops</source>
        <translation>키와 정지 사유(&amp;K)</translation>
    </message>
    <message>
        <source>Show the &amp;first steps</source>
        <translation>시작 안내 보기(&amp;F)</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>패널</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>The settings are in force, and the change is recorded.</source>
        <translation>설정을 적용했고 변경 내용을 기록했습니다.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Note on the latest attempt (Ctrl+N)</source>
        <translation>최근 시도에 대한 메모 (Ctrl+N)</translation>
    </message>
    <message>
        <source>Note recorded.</source>
        <translation>메모를 기록했습니다.</translation>
    </message>
    <message>
        <source>console</source>
        <translation>콘솔</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>세션: %1</translation>
    </message>
    <message>
        <source>Put a wall in the tool's way</source>
        <translation>툴 앞에 벽 세우기</translation>
    </message>
    <message>
        <source>Make loose bodies slippery</source>
        <translation>움직이는 물체를 미끄럽게 하기</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>정책</translation>
    </message>
    <message>
        <source>&amp;Tasks and target…</source>
        <translation>작업과 목표(&amp;T)…</translation>
    </message>
    <message>
        <source>Next tas&amp;k</source>
        <translation>다음 작업(&amp;K)</translation>
    </message>
    <message>
        <source>All &amp;sessions</source>
        <translation>모든 세션(&amp;S)</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>세션</translation>
    </message>
    <message>
        <source>Large &amp;cameras</source>
        <translation>카메라 크게(&amp;C)</translation>
    </message>
    <message>
        <source>Where to begin</source>
        <translation>시작할 곳</translation>
    </message>
    <message>
        <source>Other robots:</source>
        <translation>다른 로봇:</translation>
    </message>
    <message>
        <source>This is the simulator. Last time, the arm was on %1.</source>
        <translation>지금은 시뮬레이터입니다. 지난번에는 팔이 %1에 연결되어 있었습니다.</translation>
    </message>
    <message>
        <source>Connect to it</source>
        <translation>그 포트에 연결</translation>
    </message>
</context>
<context>
    <name>ControlPad</name>
    <message>
        <source>Control pad</source>
        <translation>조작 패드</translation>
    </message>
    <message>
        <source>While it has focus, hold the enable key and a motion key to move the arm.</source>
        <translation>포커스가 있을 때 허가 키와 이동 키를 함께 누르고 있으면 팔이 움직입니다.</translation>
    </message>
    <message>
        <source>The speed cannot change while enable is held. Let go first.</source>
        <translation>허가 키를 누른 동안에는 속도를 바꿀 수 없습니다. 먼저 키를 놓으세요.</translation>
    </message>
</context>
<context>
    <name>DeviceNames</name>
    <message>
        <source>Left stick</source>
        <translation>왼쪽 스틱</translation>
    </message>
    <message>
        <source>Right stick</source>
        <translation>오른쪽 스틱</translation>
    </message>
    <message>
        <source>D-pad</source>
        <translation>방향 패드</translation>
    </message>
    <message>
        <source>STOP</source>
        <translation>정지</translation>
    </message>
    <message>
        <source>Pedal</source>
        <translation>페달</translation>
    </message>
</context>
<context>
    <name>DevicesTab</name>
    <message>
        <source>Sounds at an attempt's start, success and stop</source>
        <translation>시도의 시작, 성공, 정지 때 소리 내기</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Nothing opens while enable is held. Let go first.</source>
        <translation>허가 키를 누른 동안에는 창이 열리지 않습니다. 먼저 키를 놓으세요.</translation>
    </message>
</context>
<context>
    <name>DrawerPlacement</name>
</context>
<context>
    <name>EventLog</name>
    <message>
        <source>key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>attempt</source>
        <translation>시도</translation>
    </message>
    <message>
        <source>Attempt %1: %2</source>
        <translation>시도 %1: %2</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시각</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Latest events</source>
        <translation>최근 이벤트</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Preview of the selection</source>
        <translation>선택 미리 보기</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>시도</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>In the export</source>
        <translation>포함 여부</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>CSV: a row for each tick</source>
        <translation>CSV: 틱마다 한 행</translation>
    </message>
    <message>
        <source>JSON Lines: an object for each tick</source>
        <translation>JSON Lines: 틱마다 객체 하나</translation>
    </message>
    <message>
        <source>MCAP: for Foxglove and ROS 2</source>
        <translation>MCAP: Foxglove 및 ROS 2용</translation>
    </message>
    <message>
        <source>LeRobot: a data set for training</source>
        <translation>LeRobot: 학습용 데이터셋</translation>
    </message>
    <message>
        <source>robomimic: a data set for training</source>
        <translation>robomimic: 학습용 데이터셋</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>LeRobot v2.1: for openpi and GR00T</source>
        <translation>LeRobot v2.1: openpi와 GR00T용</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>찾아보기…</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>저장 위치</translation>
    </message>
    <message>
        <source>Say where to write it.</source>
        <translation>저장할 위치를 입력하세요.</translation>
    </message>
    <message>
        <source>That exists. Choose another name, or replace it.</source>
        <translation>이미 있습니다. 다른 이름을 고르거나 덮어쓰기를 선택하세요.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>no: %1</source>
        <translation>제외: %1</translation>
    </message>
    <message>
        <source>Episodes to write: %1, from %2 of %3 attempts. Rows: %4.</source>
        <translation>시도 %3개 중 %2개에서 에피소드 %1개를 씁니다. %4행.</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <translation>선택된 것이 없습니다.</translation>
    </message>
    <message>
        <source>It is being written.</source>
        <translation>쓰는 중입니다.</translation>
    </message>
    <message>
        <source>What will be written</source>
        <translation>내보낼 내용</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Sessions to export</source>
        <translation>내보낼 세션</translation>
    </message>
    <message>
        <source>Add a session…</source>
        <translation>세션 추가…</translation>
    </message>
    <message>
        <source>Counting the episodes…</source>
        <translation>에피소드를 세는 중…</translation>
    </message>
    <message>
        <source>yes, in %1 parts</source>
        <translation>예, %1개로 나뉨</translation>
    </message>
    <message>
        <source>Attempts to write: %1 of %2. Rows: %3.</source>
        <translation>내보낼 시도: %2개 중 %1개. 행: %3개.</translation>
    </message>
    <message>
        <source>Episodes exported: %1, to %2</source>
        <translation>에피소드 %1개를 %2에 내보냈습니다</translation>
    </message>
    <message>
        <source>Attempts exported: %1, to %2</source>
        <translation>시도 %1개를 %2에 내보냈습니다</translation>
    </message>
</context>
<context>
    <name>ExportOptions</name>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Short CSV: for a spreadsheet or a class</source>
        <translation>짧은 CSV: 스프레드시트나 수업용</translation>
    </message>
    <message>
        <source>The trainable ones</source>
        <translation>학습 가능한 것만</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Plants</source>
        <translation>제어 대상</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>조작 주체</translation>
    </message>
    <message>
        <source>Only these numbers</source>
        <translation>이 번호만</translation>
    </message>
    <message>
        <source>All, or such as 1, 2, 5</source>
        <translation>전부, 또는 예: 1, 2, 5</translation>
    </message>
    <message>
        <source>Also with invalid ticks or gaps</source>
        <translation>무효 틱이나 공백이 있어도 포함</translation>
    </message>
    <message>
        <source>Also excluded ones</source>
        <translation>제외한 것도 포함</translation>
    </message>
    <message>
        <source>Allow a mix of kinds</source>
        <translation>서로 다른 종류 섞기 허용</translation>
    </message>
    <message>
        <source>Skip what is damaged</source>
        <translation>손상된 것은 건너뛰기</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>영상</translation>
    </message>
    <message>
        <source>Only these cameras</source>
        <translation>이 카메라만</translation>
    </message>
    <message>
        <source>All, or such as wrist, front</source>
        <translation>전부, 또는 예: wrist, front</translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation>영상 크기</translation>
    </message>
    <message>
        <source>As recorded, or such as 320x240</source>
        <translation>기록된 대로, 또는 예: 320x240</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>동영상 코덱</translation>
    </message>
    <message>
        <source>Leave out the pictures</source>
        <translation>영상 빼기</translation>
    </message>
    <message>
        <source>Training set</source>
        <translation>학습 데이터</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>구성</translation>
    </message>
    <message>
        <source>Lean: what a trainer reads</source>
        <translation>간결: 학습에 쓰이는 것만</translation>
    </message>
    <message>
        <source>Full: also the tool and the force</source>
        <translation>전체: 툴과 힘도 포함</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>행동</translation>
    </message>
    <message>
        <source>Twist: the tool's velocity</source>
        <translation>트위스트: 툴의 속도</translation>
    </message>
    <message>
        <source>Joints: their commands</source>
        <translation>관절: 관절 명령</translation>
    </message>
    <message>
        <source>Servo units</source>
        <translation>서보 단위</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>도</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>퍼센트</translation>
    </message>
    <message>
        <source>At a gap</source>
        <translation>공백이 있으면</translation>
    </message>
    <message>
        <source>Split the attempt</source>
        <translation>시도를 나누기</translation>
    </message>
    <message>
        <source>Leave the attempt out</source>
        <translation>시도를 빼기</translation>
    </message>
    <message>
        <source>Longest pause</source>
        <translation>가장 긴 멈춤</translation>
    </message>
    <message>
        <source>For validation</source>
        <translation>검증용 비율</translation>
    </message>
    <message>
        <source>Keep idle time</source>
        <translation>쉬는 시간 남기기</translation>
    </message>
    <message>
        <source>Leave out the object's state</source>
        <translation>물체 상태 빼기</translation>
    </message>
    <message>
        <source>Unmarked</source>
        <translation>표시 안 함</translation>
    </message>
    <message>
        <source>The corrections alone</source>
        <translation>교정 구간만</translation>
    </message>
    <message>
        <source>Takeovers from a policy</source>
        <translation>정책에 대한 개입</translation>
    </message>
    <message>
        <source>Marked in the column intervention</source>
        <translation>intervention 열에 표시</translation>
    </message>
</context>
<context>
    <name>FirstJogHint</name>
    <message>
        <source>Hold %1 and %2 until the arm has unfolded. Letting go stops it.</source>
        <translation>팔이 다 펴질 때까지 %1 키와 %2 키를 누르세요. 놓으면 멈춥니다.</translation>
    </message>
    <message>
        <source>Let go. Then hold %1, %2 and %3 for a slow jog. It is only practice.</source>
        <translation>키를 놓은 뒤 %1, %2, %3 키를 눌러 천천히 움직여 보세요. 연습일 뿐입니다.</translation>
    </message>
    <message>
        <source>Press Esc while it moves. The arm must stop, and hold.</source>
        <translation>움직이는 동안 Esc를 누르세요. 팔이 멈추고 자세를 유지해야 합니다.</translation>
    </message>
    <message>
        <source>Release every key, and press %1 to reset.</source>
        <translation>모든 키를 놓고 %1 키로 리셋하세요.</translation>
    </message>
    <message>
        <source>Ready. Before you cut the power, hold %1 and %2 to park.</source>
        <translation>준비됐습니다. 전원을 끊기 전에 %1 키와 %2 키로 팔을 접으세요.</translation>
    </message>
</context>
<context>
    <name>FirstRunHint</name>
    <message>
        <source>Do the task, until each of its conditions has a tick.</source>
        <translation>모든 조건에 체크 표시가 될 때까지 작업을 수행하세요.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>시작 안내</translation>
    </message>
    <message>
        <source>Hold %1. The arm moves only while it is down.</source>
        <translation>%1 키를 누르고 계세요. 누른 동안에만 팔이 움직입니다.</translation>
    </message>
    <message>
        <source>Keep it held, and hold %1 to pull the drawer. %2 pushes it back.</source>
        <translation>누른 채로 %1 키를 누르면 서랍을 당기고, %2 키를 누르면 밉니다.</translation>
    </message>
    <message>
        <source>Keep it held, and hold %1 to move. %2 moves back.</source>
        <translation>누른 채로 %1 키를 누르면 움직이고, %2 키를 누르면 돌아옵니다.</translation>
    </message>
    <message>
        <source>Let go when the mark under Task reaches the green band.</source>
        <translation>'작업'의 표시가 초록색 구간에 닿으면 키를 놓으세요.</translation>
    </message>
    <message>
        <source>Let go to stop. Then press %1 if it went well, or %2 if not.</source>
        <translation>키를 놓으면 멈춥니다. 성공했으면 %1, 실패했으면 %2 키를 누르세요.</translation>
    </message>
    <message>
        <source>Press %1 for the next attempt. Review and export are under Review.</source>
        <translation>%1 키로 다음 시도를 시작하세요. 검토와 내보내기는 '검토'에 있습니다.</translation>
    </message>
    <message>
        <source>Close the hint</source>
        <translation>안내 닫기</translation>
    </message>
</context>
<context>
    <name>FloorOffer</name>
    <message>
        <source>This robot has no floor, so nothing keeps it from going below its base.</source>
        <translation>이 로봇에는 바닥이 없어서 받침 아래로 내려가는 것을 막지 못합니다.</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>바닥 추가</translation>
    </message>
    <message>
        <source>It needs none</source>
        <translation>필요 없음</translation>
    </message>
</context>
<context>
    <name>FourFacts</name>
    <message>
        <source>Pressed, sent, acknowledged, observed</source>
        <translation>누름, 전송, 수신 확인, 관측</translation>
    </message>
    <message>
        <source>Pressed</source>
        <translation>누름</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>전송</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>수신 확인</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>관측</translation>
    </message>
    <message>
        <source>opening</source>
        <translation>여는 중</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>닫는 중</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>누른 키 없음</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>속도 0</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>위치 유지</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>수락됨</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>응답 없음</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>servos give none</source>
        <translation>서보는 보내지 않음</translation>
    </message>
    <message>
        <source>gamepad</source>
        <translation>게임패드</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>리더</translation>
    </message>
    <message>
        <source>policy</source>
        <translation>정책</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>계획</translation>
    </message>
    <message>
        <source>script</source>
        <translation>스크립트</translation>
    </message>
</context>
<context>
    <name>FramesPanel</name>
    <message>
        <source>Transform tree</source>
        <translation>좌표 변환 트리</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>좌표계</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>주기</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>경과</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>자세</translation>
    </message>
    <message>
        <source>Pose of</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>in</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>오래됨</translation>
    </message>
    <message>
        <source>no fresh state</source>
        <translation>최신 상태 없음</translation>
    </message>
    <message>
        <source>distance %1</source>
        <translation>거리 %1</translation>
    </message>
</context>
<context>
    <name>GamepadPicture</name>
    <message>
        <source>Sticks, triggers and buttons</source>
        <translation>스틱, 트리거, 버튼</translation>
    </message>
    <message>
        <source>no button</source>
        <translation>버튼 없음</translation>
    </message>
</context>
<context>
    <name>GamepadSection</name>
    <message>
        <source>It is on a cable, with no dongle</source>
        <translation>동글 없이 케이블로 연결됨</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>게임패드</translation>
    </message>
    <message>
        <source>State of the gamepad</source>
        <translation>게임패드 상태</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>데드 존</translation>
    </message>
    <message>
        <source>Bindings</source>
        <translation>할당</translation>
    </message>
    <message>
        <source>Click an action, then move its stick or press its button. Click it again to leave it unbound.</source>
        <translation>동작을 클릭한 뒤 스틱을 움직이거나 버튼을 누르세요. 다시 클릭하면 할당이 해제됩니다.</translation>
    </message>
    <message>
        <source>Gamepad: %1</source>
        <translation>게임패드: %1</translation>
    </message>
    <message>
        <source>Default bindings</source>
        <translation>기본 할당</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>The first one</source>
        <translation>처음 연결된 것</translation>
    </message>
    <message>
        <source>move or press</source>
        <translation>움직이거나 누르세요</translation>
    </message>
    <message>
        <source>Plug one in, and it appears here.</source>
        <translation>연결하면 여기에 나타납니다.</translation>
    </message>
    <message>
        <source>Choose one to test it.</source>
        <translation>하나를 선택해 시험하세요.</translation>
    </message>
    <message>
        <source>It is not plugged in.</source>
        <translation>연결되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>It shows that it is alive, so its shoulder button can be enable.</source>
        <translation>살아 있음을 계속 알리므로 숄더 버튼을 허가로 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>On a cable, its shoulder button can be enable.</source>
        <translation>케이블로 연결되어 숄더 버튼을 허가로 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A radio that dies leaves its buttons held. Enable stays with the keyboard or a pedal.</source>
        <translation>무선이 끊기면 버튼이 눌린 채로 남습니다. 허가는 키보드나 페달로만 합니다.</translation>
    </message>
    <message>
        <source>A radio that dies leaves its buttons held. Its shoulder button is enable only on a cable.</source>
        <translation>무선이 끊기면 버튼이 눌린 채로 남습니다. 숄더 버튼은 케이블로 연결했을 때만 허가가 됩니다.</translation>
    </message>
    <message>
        <source>Enable needs a shoulder button.</source>
        <translation>허가에는 숄더 버튼이 필요합니다.</translation>
    </message>
    <message>
        <source>This action needs a button.</source>
        <translation>이 동작에는 버튼이 필요합니다.</translation>
    </message>
    <message>
        <source>"%1" is now unbound.</source>
        <translation>"%1"의 할당이 해제되었습니다.</translation>
    </message>
</context>
<context>
    <name>GuessPanel</name>
    <message>
        <source>The start needs %1 numbers, with spaces between them.</source>
        <translation>시작 자세에는 공백으로 구분한 숫자 %1개가 필요합니다.</translation>
    </message>
    <message>
        <source>%1 is not a number within the limits of %2.</source>
        <translation>%1은(는) %2의 한계 안에 있는 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>Swap open and close</source>
        <translation>열기와 닫기 바꾸기</translation>
    </message>
    <message>
        <source>Gripper</source>
        <translation>그리퍼</translation>
    </message>
    <message>
        <source>Start, ° or mm</source>
        <translation>시작 자세(° 또는 mm)</translation>
    </message>
    <message>
        <source>xacro arguments</source>
        <translation>xacro 인수</translation>
    </message>
    <message>
        <source>A number for each joint. Clear it to have one guessed.</source>
        <translation>관절마다 숫자 하나입니다. 비우면 추정합니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>It opens as its value rises.</source>
        <translation>값이 커지면 열립니다.</translation>
    </message>
    <message>
        <source>It is kept from %1 to %2. To change that, edit the gripper&apos;s range in the profile.</source>
        <translation>%1에서 %2 사이로 제한됩니다. 바꾸려면 프로필에서 그리퍼의 range를 고치세요.</translation>
    </message>
    <message>
        <source>It opens as its value falls.</source>
        <translation>값이 작아지면 열립니다.</translation>
    </message>
    <message>
        <source>These move with it: %1.</source>
        <translation>함께 움직이는 관절: %1.</translation>
    </message>
    <message>
        <source>the tool link</source>
        <translation>도구 링크</translation>
    </message>
    <message>
        <source>the gripper</source>
        <translation>그리퍼</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>시작 자세</translation>
    </message>
    <message>
        <source>Guessed from the geometry: %1. Check the picture, and change what is wrong above.</source>
        <translation>형상에서 추정한 항목: %1. 그림을 확인하고 틀린 것은 위에서 바꾸세요.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Mark in and out</source>
        <translation>시작 표시, 끝 표시</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>재생, 일시 정지</translation>
    </message>
    <message>
        <source>Previous and next attempt</source>
        <translation>이전 시도, 다음 시도</translation>
    </message>
    <message>
        <source>Keys in Review</source>
        <translation>검토에서 쓰는 키</translation>
    </message>
    <message>
        <source>Large cameras</source>
        <translation>카메라 크게 보기</translation>
    </message>
    <message>
        <source>Next task</source>
        <translation>다음 작업</translation>
    </message>
    <message>
        <source>Robot &gt; Set up a real arm leads from its cable to the first jog.</source>
        <translation>로봇 &gt; 실제 팔 설정이 케이블 연결부터 첫 조작까지 안내합니다.</translation>
    </message>
    <message>
        <source>A real arm</source>
        <translation>실제 팔</translation>
    </message>
    <message>
        <source>List your tasks and a target under Tasks. Trim or exclude attempts in Review, and export the trainable ones. On another day, continue from Sessions.</source>
        <translation>작업 버튼에서 작업과 목표를 정하세요. 검토에서 시도를 자르거나 제외한 뒤 학습 가능한 것을 내보냅니다. 다른 날에는 세션 페이지에서 이어서 기록하세요.</translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation>수집</translation>
    </message>
    <message>
        <source>Moving the arm</source>
        <translation>팔 움직이기</translation>
    </message>
    <message>
        <source>Park: fold the arm to rest</source>
        <translation>접기: 팔을 휴식 자세로 접습니다</translation>
    </message>
    <message>
        <source>The controller did not carry out a command.</source>
        <translation>제어기가 명령을 수행하지 않았습니다.</translation>
    </message>
    <message>
        <source>Driving</source>
        <translation>조종 중</translation>
    </message>
    <message>
        <source>Hold %1 and a motion key. Let go of either, and the arm stops. Keys count only while the control pad has its blue outline.</source>
        <translation>%1 키와 이동 키를 함께 누르세요. 어느 하나라도 놓으면 팔이 멈춥니다. 키는 조작 패드에 파란 테두리가 있을 때만 동작합니다.</translation>
    </message>
    <message>
        <source>The strip at the top always says whether the arm may move, why not, and what to do next. Nothing resumes by itself.</source>
        <translation>맨 위의 상태 표시줄은 팔이 움직일 수 있는지, 안 된다면 이유가 무엇인지, 다음에 무엇을 할지 항상 알려 줍니다. 저절로 다시 움직이는 일은 없습니다.</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>시도</translation>
    </message>
    <message>
        <source>The first motion opens an attempt. Success, a stop or your verdict closes it, and %1 prepares the next. Every attempt is kept.</source>
        <translation>처음 움직이면 시도가 시작됩니다. 성공, 정지 또는 조작자의 판정으로 끝나며, %1 키로 다음 시도를 준비합니다. 모든 시도는 보존됩니다.</translation>
    </message>
    <message>
        <source>The four facts</source>
        <translation>네 가지 사실</translation>
    </message>
    <message>
        <source>What you pressed, what was sent, what the controller acknowledged and what was observed are shown apart, each with its age. What was not observed reads "unknown".</source>
        <translation>누른 키, 전송한 명령, 제어기의 수신 확인, 관측한 움직임을 각각의 경과 시간과 함께 따로 보여 줍니다. 관측하지 못한 값은 "알 수 없음"으로 표시합니다.</translation>
    </message>
    <message>
        <source>3D view and plots</source>
        <translation>3D 보기와 그래프</translation>
    </message>
    <message>
        <source>Drag to orbit, drag with the right button to pan, and use the wheel to zoom. In the plots, point to read values, and drag to pause and look back. Commands are dashed, and observations solid.</source>
        <translation>끌면 회전, 오른쪽 버튼으로 끌면 이동, 휠로 확대합니다. 그래프에서는 가리키면 값을 읽고, 끌면 일시 정지하여 지난 구간을 봅니다. 명령은 파선, 관측은 실선입니다.</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>안전</translation>
    </message>
    <message>
        <source>Reins is no certified safety system. Its stop is no substitute for a hardwired emergency stop.</source>
        <translation>Reins는 인증된 안전 시스템이 아닙니다. 이 정지 기능은 배선된 비상 정지 장치를 대신할 수 없습니다.</translation>
    </message>
    <message>
        <source>Enable, while held</source>
        <translation>누른 동안 동작 허가</translation>
    </message>
    <message>
        <source>STOP</source>
        <translation>정지</translation>
    </message>
    <message>
        <source>Slow, while held</source>
        <translation>누른 동안 저속</translation>
    </message>
    <message>
        <source>Speed down and up, in steps</source>
        <translation>속도를 단계별로 낮추고 높이기</translation>
    </message>
    <message>
        <source>Back off after too much force</source>
        <translation>힘이 한계를 넘은 뒤 후퇴</translation>
    </message>
    <message>
        <source>Go home, run the plan</source>
        <translation>원위치로 이동, 계획 실행</translation>
    </message>
    <message>
        <source>Reset after a stop</source>
        <translation>정지 후 리셋</translation>
    </message>
    <message>
        <source>Next attempt</source>
        <translation>다음 시도</translation>
    </message>
    <message>
        <source>Return to the control pad</source>
        <translation>조작 패드로 돌아가기</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>메모 추가</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Why the arm stops</source>
        <translation>팔이 멈추는 이유</translation>
    </message>
    <message>
        <source>Enable is up.</source>
        <translation>허가 키를 놓았습니다.</translation>
    </message>
    <message>
        <source>The control pad does not have the keys.</source>
        <translation>조작 패드에 포커스가 없습니다.</translation>
    </message>
    <message>
        <source>The window froze for over %1.</source>
        <translation>창이 %1 넘게 멈췄습니다.</translation>
    </message>
    <message>
        <source>The arm's state is over %1 old.</source>
        <translation>팔의 상태가 %1 넘게 오래되었습니다.</translation>
    </message>
    <message>
        <source>The port is closed or gone.</source>
        <translation>포트가 닫혔거나 사라졌습니다.</translation>
    </message>
    <message>
        <source>The controller heard nothing, and halted the arm.</source>
        <translation>제어기가 명령을 받지 못해 팔을 세웠습니다.</translation>
    </message>
    <message>
        <source>One of those has passed. Release every key.</source>
        <translation>위의 원인이 사라졌습니다. 모든 키를 놓으세요.</translation>
    </message>
    <message>
        <source>The force is over %1. Back off.</source>
        <translation>힘이 한계(%1)를 넘었습니다. 후퇴하세요.</translation>
    </message>
    <message>
        <source>STOP was pressed.</source>
        <translation>정지를 눌렀습니다.</translation>
    </message>
    <message>
        <source>The attempt was aborted. Release every key, and reset.</source>
        <translation>시도가 중단되었습니다. 모든 키를 놓고 리셋하세요.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>what you ask for</source>
        <translation>조작자의 요청</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>주황</translation>
    </message>
    <message>
        <source>limited, or waiting for you</source>
        <translation>제한 중이거나 조작을 기다림</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>a fault</source>
        <translation>결함</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>보라</translation>
    </message>
    <message>
        <source>stale or unknown</source>
        <translation>오래되었거나 알 수 없음</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Verdict: success, incomplete</source>
        <translation>판정: 성공, 미완료</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>회색</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>정상</translation>
    </message>
    <message>
        <source>Bring the arm to the leader</source>
        <translation>팔을 리더에 맞추기</translation>
    </message>
    <message>
        <source>Run the policy</source>
        <translation>정책 실행</translation>
    </message>
    <message>
        <source>Pedal</source>
        <translation>페달</translation>
    </message>
    <message>
        <source>Gamepad and pedals</source>
        <translation>게임패드와 페달</translation>
    </message>
    <message>
        <source>Choose and test them under Set-up &gt; Devices.</source>
        <translation>설정 &gt; 장치에서 선택하고 시험하세요.</translation>
    </message>
    <message>
        <source>The gamepad has gone.</source>
        <translation>게임패드 연결이 끊겼습니다.</translation>
    </message>
    <message>
        <source>The gamepad has stopped reporting.</source>
        <translation>게임패드가 보고를 멈췄습니다.</translation>
    </message>
    <message>
        <source>The enable pedal has gone, or cannot be trusted.</source>
        <translation>허가 페달이 끊겼거나 신뢰할 수 없습니다.</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>정책</translation>
    </message>
    <message>
        <source>Load one in the Policy tab, and hold %1 and %2 to run it. Any motion key takes over at once, and handing back takes a new press of %2.</source>
        <translation>정책 탭에서 불러온 뒤 %1 키와 %2 키를 누르고 있으면 실행됩니다. 이동 키를 누르면 즉시 사람이 넘겨받고, 정책에 다시 넘기려면 %2 키를 새로 눌러야 합니다.</translation>
    </message>
    <message>
        <source>The policy's process has ended.</source>
        <translation>정책 프로세스가 끝났습니다.</translation>
    </message>
    <message>
        <source>The policy does not reply.</source>
        <translation>정책이 응답하지 않습니다.</translation>
    </message>
    <message>
        <source>The policy, or its reply, was refused.</source>
        <translation>정책 또는 그 응답이 거부되었습니다.</translation>
    </message>
    <message>
        <source>The policy has no step that is due.</source>
        <translation>지금 실행할 정책 스텝이 없습니다.</translation>
    </message>
    <message>
        <source>The leader is unplugged, or was refused.</source>
        <translation>리더가 분리되었거나 거부되었습니다.</translation>
    </message>
    <message>
        <source>The leader does not answer.</source>
        <translation>리더가 응답하지 않습니다.</translation>
    </message>
    <message>
        <source>A joint of the leader leapt.</source>
        <translation>리더의 관절 하나가 튀었습니다.</translation>
    </message>
</context>
<context>
    <name>JointMeters</name>
    <message>
        <source>Joints</source>
        <translation>관절</translation>
    </message>
    <message>
        <source>%1 near its limit</source>
        <translation>%1 한계에 근접</translation>
    </message>
    <message>
        <source>Singularity</source>
        <translation>특이점</translation>
    </message>
    <message>
        <source>near a singularity</source>
        <translation>특이점에 근접</translation>
    </message>
    <message>
        <source>as of %1 ago</source>
        <translation>%1 전의 값</translation>
    </message>
    <message>
        <source>blocked by %1</source>
        <translation>%1에 막힘</translation>
    </message>
</context>
<context>
    <name>KeyEditor</name>
    <message>
        <source>Click a key, then press the new one. Esc is always STOP.</source>
        <translation>키를 클릭한 뒤 새 키를 누르세요. Esc는 항상 정지입니다.</translation>
    </message>
    <message>
        <source>Default keys</source>
        <translation>기본 키</translation>
    </message>
    <message>
        <source>press a key</source>
        <translation>키를 누르세요</translation>
    </message>
    <message>
        <source>That key cannot be bound. Press another.</source>
        <translation>지정할 수 없는 키입니다. 다른 키를 누르세요.</translation>
    </message>
    <message>
        <source>%1 is taken by "%2". Press another key.</source>
        <translation>%1 키는 "%2"에 쓰이고 있습니다. 다른 키를 누르세요.</translation>
    </message>
</context>
<context>
    <name>Lanes</name>
    <message>
        <source>Velocity %1</source>
        <translation>속도 %1</translation>
    </message>
    <message>
        <source>proposed</source>
        <translation>요청</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>전송</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>관측</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>관절</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>잔차</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>예측</translation>
    </message>
    <message>
        <source>Tool and drawer</source>
        <translation>툴과 서랍</translation>
    </message>
    <message>
        <source>tool</source>
        <translation>툴</translation>
    </message>
    <message>
        <source>drawer</source>
        <translation>서랍</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>힘</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>한계</translation>
    </message>
    <message>
        <source>Ages</source>
        <translation>경과 시간</translation>
    </message>
    <message>
        <source>input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>state</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>input limit</source>
        <translation>입력 한계</translation>
    </message>
    <message>
        <source>state limit</source>
        <translation>상태 한계</translation>
    </message>
    <message>
        <source>Velocity %1, %2 frame</source>
        <translation>속도 %1, %2 좌표계</translation>
    </message>
    <message>
        <source>Velocity of the axis being driven</source>
        <translation>조작 중인 축의 속도</translation>
    </message>
    <message>
        <source>Travel %1, tool frame</source>
        <translation>이동량 %1, 툴 좌표계</translation>
    </message>
</context>
<context>
    <name>LeaderMeters</name>
    <message>
        <source>Leader</source>
        <translation>리더</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>트리거</translation>
    </message>
    <message>
        <source>%1% open</source>
        <translation>%1% 열림</translation>
    </message>
    <message>
        <source>none chosen</source>
        <translation>선택 안 함</translation>
    </message>
    <message>
        <source>not answering</source>
        <translation>응답 없음</translation>
    </message>
    <message>
        <source>not aligned</source>
        <translation>정렬되지 않음</translation>
    </message>
    <message>
        <source>aligning</source>
        <translation>정렬 중</translation>
    </message>
    <message>
        <source>aligned</source>
        <translation>정렬됨</translation>
    </message>
    <message>
        <source>following</source>
        <translation>따르는 중</translation>
    </message>
    <message>
        <source>trigger outside its calibration</source>
        <translation>트리거가 보정 범위 밖</translation>
    </message>
</context>
<context>
    <name>LeaderSection</name>
    <message>
        <source>Clutch: keep the offset, instead of aligning</source>
        <translation>클러치: 정렬하지 않고 차이를 유지</translation>
    </message>
    <message>
        <source>Leader's port</source>
        <translation>리더 포트</translation>
    </message>
    <message>
        <source>Leader's calibration</source>
        <translation>리더 보정</translation>
    </message>
    <message>
        <source>The one that Reins keeps, a file, or LeRobot's ID</source>
        <translation>Reins가 보관한 것, 파일 또는 LeRobot ID</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Leader arm</source>
        <translation>리더 암</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>포트</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>보정</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Emulated leader, with a motion of its own</source>
        <translation>내장 동작을 재생하는 에뮬레이트된 리더</translation>
    </message>
    <message>
        <source>Apply, and its joints show here and on Drive.</source>
        <translation>적용하면 관절이 여기와 운전 화면에 표시됩니다.</translation>
    </message>
    <message>
        <source>The emulated one shows how it works, with no hardware.</source>
        <translation>에뮬레이트된 리더로 하드웨어 없이 동작을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Move each joint and the trigger, and see that the bars agree.</source>
        <translation>각 관절과 트리거를 움직여 막대가 맞는지 확인하세요.</translation>
    </message>
</context>
<context>
    <name>LibraryList</name>
    <message>
        <source>Library</source>
        <translation>라이브러리</translation>
    </message>
    <message>
        <source>Choose the next</source>
        <translation>다음 서브 고르기</translation>
    </message>
    <message>
        <source>The next serve is %1.</source>
        <translation>다음 서브는 %1입니다.</translation>
    </message>
    <message>
        <source>Recorded for %1: %2.</source>
        <translation>%1에 기록함: %2.</translation>
    </message>
    <message>
        <source>Prune the losers</source>
        <translation>성적이 나쁜 서브 정리</translation>
    </message>
    <message>
        <source>Serves pruned: %1.</source>
        <translation>정리한 서브: %1.</translation>
    </message>
    <message>
        <source>%1 is in the library.</source>
        <translation>%1: 라이브러리에 있습니다.</translation>
    </message>
</context>
<context>
    <name>LimitMeters</name>
    <message>
        <source>Limits</source>
        <translation>한계</translation>
    </message>
    <message>
        <source>force from a sensor</source>
        <translation>센서로 측정한 힘</translation>
    </message>
    <message>
        <source>force is simulated</source>
        <translation>시뮬레이션한 힘</translation>
    </message>
    <message>
        <source>force is estimated</source>
        <translation>추정한 힘</translation>
    </message>
    <message>
        <source>force blind along the arm</source>
        <translation>팔 방향의 힘은 감지 불가</translation>
    </message>
    <message>
        <source>force near its limit</source>
        <translation>힘이 한계에 근접</translation>
    </message>
    <message>
        <source>force over its limit</source>
        <translation>힘이 한계를 초과</translation>
    </message>
    <message>
        <source>force unknown</source>
        <translation>힘을 알 수 없음</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>힘</translation>
    </message>
    <message>
        <source>Input age</source>
        <translation>입력 경과</translation>
    </message>
    <message>
        <source>State age</source>
        <translation>상태 경과</translation>
    </message>
</context>
<context>
    <name>LiveData</name>
    <message>
        <source>recorder</source>
        <translation>기록기</translation>
    </message>
    <message>
        <source>Recording goes on, in %1</source>
        <translation>%1에 계속 기록합니다</translation>
    </message>
</context>
<context>
    <name>PadDevices</name>
    <message>
        <source>%1: absent</source>
        <translation>%1: 없음</translation>
    </message>
    <message>
        <source>%1: let go</source>
        <translation>%1: 놓으세요</translation>
    </message>
    <message>
        <source>%1: ready</source>
        <translation>%1: 준비됨</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>게임패드</translation>
    </message>
    <message>
        <source>Pedal</source>
        <translation>페달</translation>
    </message>
    <message>
        <source>%1 needs a cable: see Set-up</source>
        <translation>%1: 케이블 필요(설정 참고)</translation>
    </message>
</context>
<context>
    <name>PadFace</name>
    <message>
        <source>Park</source>
        <translation>접기</translation>
    </message>
    <message>
        <source>Home, park</source>
        <translation>원위치, 접기</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>롤</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>피치</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>요</translation>
    </message>
    <message>
        <source>Gripper</source>
        <translation>그리퍼</translation>
    </message>
    <message>
        <source>Elbow</source>
        <translation>팔꿈치</translation>
    </message>
    <message>
        <source>Back off</source>
        <translation>후퇴</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>원위치</translation>
    </message>
    <message>
        <source>Run plan</source>
        <translation>계획 실행</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>저속</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>허가</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>리셋</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>성공</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>느리게</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Joint %1</source>
        <translation>관절 %1</translation>
    </message>
    <message>
        <source>joint by joint</source>
        <translation>관절별 조작</translation>
    </message>
    <message>
        <source>in the %1 frame</source>
        <translation>%1 좌표계 기준</translation>
    </message>
    <message>
        <source>click to take the keys</source>
        <translation>클릭하면 키 입력을 받습니다</translation>
    </message>
    <message>
        <source>release marked keys</source>
        <translation>표시된 키를 놓으세요</translation>
    </message>
    <message>
        <source>Control pad</source>
        <translation>조작 패드</translation>
    </message>
    <message>
        <source>%1 held: enabled</source>
        <translation>%1 누름: 동작 허가됨</translation>
    </message>
    <message>
        <source>Hold %1 to enable</source>
        <translation>%1 키를 눌러 동작 허가</translation>
    </message>
    <message>
        <source>Speed %1%</source>
        <translation>속도 %1%</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>정렬</translation>
    </message>
    <message>
        <source>Run policy</source>
        <translation>정책 실행</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>미완료</translation>
    </message>
</context>
<context>
    <name>Painting</name>
    <message>
        <source>unknown</source>
        <translation>알 수 없음</translation>
    </message>
</context>
<context>
    <name>PedalSection</name>
    <message>
        <source>Enable pedal</source>
        <translation>허가 페달</translation>
    </message>
    <message>
        <source>Pedal for the next attempt</source>
        <translation>다음 시도 페달</translation>
    </message>
    <message>
        <source>State: %1</source>
        <translation>상태: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Plug one in, and it appears here.</source>
        <translation>연결하면 여기에 나타납니다.</translation>
    </message>
    <message>
        <source>The device that you choose types nothing while Reins has it.</source>
        <translation>선택한 장치는 Reins가 쓰는 동안 글자를 입력하지 않습니다.</translation>
    </message>
    <message>
        <source>Not ready: %1</source>
        <translation>준비되지 않음: %1</translation>
    </message>
    <message>
        <source>Ready, and down.</source>
        <translation>준비됨, 밟은 상태.</translation>
    </message>
    <message>
        <source>Ready, and up.</source>
        <translation>준비됨, 뗀 상태.</translation>
    </message>
    <message>
        <source>Hold the pedal for a second, then let go.</source>
        <translation>페달을 1초 동안 밟았다가 떼세요.</translation>
    </message>
    <message>
        <source>Press the pedal, then let go.</source>
        <translation>페달을 밟았다가 떼세요.</translation>
    </message>
    <message>
        <source>Now let go.</source>
        <translation>이제 떼세요.</translation>
    </message>
    <message>
        <source>Keep holding…</source>
        <translation>계속 밟으세요…</translation>
    </message>
    <message>
        <source>That was under a second. Try again. A pedal that only taps must be set to hold a key.</source>
        <translation>1초가 되지 않았습니다. 다시 해 보세요. 짧게만 입력하는 페달은 키를 누르고 있도록 설정해야 합니다.</translation>
    </message>
</context>
<context>
    <name>PlanPanel</name>
    <message>
        <source>Plan again</source>
        <translation>다시 계획</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>State of the plan</source>
        <translation>계획 상태</translation>
    </message>
    <message>
        <source>Progress of the plan</source>
        <translation>계획 진행률</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>자세</translation>
    </message>
    <message>
        <source>A name, "tool X Y Z ROLL PITCH YAW" in m and degrees, or "joints" and their values in rad or m.</source>
        <translation>이름, m와 도 단위의 "tool X Y Z ROLL PITCH YAW", 또는 "joints"와 rad 또는 m 단위의 값.</translation>
    </message>
    <message>
        <source>Where the arm is now is unknown.</source>
        <translation>지금 팔의 위치를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Tool now</source>
        <translation>현재 툴</translation>
    </message>
    <message>
        <source>Joints now</source>
        <translation>현재 관절</translation>
    </message>
    <message>
        <source>By joints</source>
        <translation>관절 보간</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>직선</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>시도</translation>
    </message>
    <message>
        <source>of this session</source>
        <translation>현재 세션</translation>
    </message>
    <message>
        <source>Session to replay from</source>
        <translation>재생할 세션</translation>
    </message>
    <message>
        <source>Another session…</source>
        <translation>다른 세션…</translation>
    </message>
    <message>
        <source>Sessions (*.reins)</source>
        <translation>세션 (*.reins)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Replay on the arm</source>
        <translation>팔에서 재생</translation>
    </message>
    <message>
        <source>Nothing has been planned here yet.</source>
        <translation>아직 계획한 것이 없습니다.</translation>
    </message>
    <message>
        <source>There is no plan.</source>
        <translation>계획이 없습니다.</translation>
    </message>
    <message>
        <source>No plan. Hold %1 and %2 to go home, or plan a move above.</source>
        <translation>계획이 없습니다. %1 키와 %2 키를 눌러 원위치로 가거나 위에서 이동을 계획하세요.</translation>
    </message>
    <message>
        <source>Planning "%1", from where the arm comes to stand.</source>
        <translation>팔이 멈추는 위치에서 "%1" 계획 중.</translation>
    </message>
    <message>
        <source>"%1" is ready, and takes %2 s. Hold %3 and %4 to run it.</source>
        <translation>"%1" 준비됨(%2초). %3 키와 %4 키를 누르고 있으면 실행합니다.</translation>
    </message>
    <message>
        <source>"%1" is running. Let go to stop.</source>
        <translation>"%1" 실행 중. 키를 놓으면 멈춥니다.</translation>
    </message>
    <message>
        <source>"%1" is done.</source>
        <translation>"%1" 완료.</translation>
    </message>
    <message>
        <source>"%1" is refused: %2.</source>
        <translation>"%1" 거부됨: %2.</translation>
    </message>
    <message>
        <source>"%1" was dropped: %2.</source>
        <translation>"%1" 취소됨: %2.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>The gate at the cursor</source>
        <translation>커서 위치의 게이트</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>기록 없음</translation>
    </message>
    <message>
        <source>Ticks at rest between attempts are not kept.</source>
        <translation>시도 사이에 쉬는 동안의 틱은 보존하지 않습니다.</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시각</translation>
    </message>
    <message>
        <source>Speed of playback</source>
        <translation>재생 속도</translation>
    </message>
    <message>
        <source>Previous stop</source>
        <translation>이전 정지</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>다음 정지</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>재생 또는 일시 정지 (Space)</translation>
    </message>
    <message>
        <source>Span for training</source>
        <translation>학습 구간</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>표시 지우기</translation>
    </message>
    <message>
        <source>Mark in (I)</source>
        <translation>시작 표시 (I)</translation>
    </message>
    <message>
        <source>Mark out (O)</source>
        <translation>끝 표시 (O)</translation>
    </message>
    <message>
        <source>Only an attempt that has ended can be trimmed.</source>
        <translation>끝난 시도만 구간을 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>There are no marks.</source>
        <translation>표시가 없습니다.</translation>
    </message>
    <message>
        <source>Training takes %1 to %2.</source>
        <translation>학습에는 %1부터 %2까지 씁니다.</translation>
    </message>
    <message>
        <source>Training takes it from %1 on.</source>
        <translation>학습에는 %1부터 씁니다.</translation>
    </message>
</context>
<context>
    <name>PlotCanvas</name>
    <message>
        <source>Cannot write %1. Choose a folder that you may write to.</source>
        <translation>%1에 쓸 수 없습니다. 쓰기 권한이 있는 폴더를 고르세요.</translation>
    </message>
</context>
<context>
    <name>PlotPanel</name>
    <message>
        <source>Plots</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>게이트</translation>
    </message>
    <message>
        <source>Choose signals</source>
        <translation>신호 선택</translation>
    </message>
    <message>
        <source>Pause the plots, or follow again</source>
        <translation>그래프 일시 정지 또는 다시 따라가기</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>배율 초기화</translation>
    </message>
    <message>
        <source>Save as PNG or PDF</source>
        <translation>PNG 또는 PDF로 저장</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>멈춤</translation>
    </message>
    <message>
        <source>Save the plots</source>
        <translation>그래프 저장</translation>
    </message>
</context>
<context>
    <name>PolicyPanel</name>
    <message>
        <source>Policy</source>
        <translation>정책</translation>
    </message>
    <message>
        <source>Its command, or choose a checkpoint</source>
        <translation>명령을 입력하거나 체크포인트를 고르세요</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>비교 대상</translation>
    </message>
    <message>
        <source>A second policy to compare, or nothing</source>
        <translation>비교할 두 번째 정책 (없으면 비워 둠)</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>불러오기</translation>
    </message>
    <message>
        <source>State of the policy</source>
        <translation>정책 상태</translation>
    </message>
    <message>
        <source>Checkpoint…</source>
        <translation>체크포인트…</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>시행 수</translation>
    </message>
    <message>
        <source>Seconds each</source>
        <translation>제한 시간(초)</translation>
    </message>
    <message>
        <source>First scene</source>
        <translation>첫 장면</translation>
    </message>
    <message>
        <source>The seed of a simulated scene. Keep these seeds out of training.</source>
        <translation>시뮬레이션 장면의 시드입니다. 이 시드들은 학습에 쓰지 마세요.</translation>
    </message>
    <message>
        <source>Start series</source>
        <translation>평가 시작</translation>
    </message>
    <message>
        <source>End series</source>
        <translation>평가 종료</translation>
    </message>
    <message>
        <source>This is fixed until the series is over.</source>
        <translation>평가가 끝날 때까지 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Load a policy first.</source>
        <translation>먼저 정책을 불러오세요.</translation>
    </message>
    <message>
        <source>No series is running.</source>
        <translation>진행 중인 평가가 없습니다.</translation>
    </message>
    <message>
        <source>Which policy runs is hidden until the end.</source>
        <translation>어느 정책이 실행되는지는 끝날 때까지 숨깁니다.</translation>
    </message>
    <message>
        <source>No policy is loaded.</source>
        <translation>불러온 정책이 없습니다.</translation>
    </message>
    <message>
        <source>Starting %1</source>
        <translation>%1 시작 중</translation>
    </message>
    <message>
        <source>%1 is ready for a series.</source>
        <translation>%1: 평가할 준비가 되었습니다.</translation>
    </message>
    <message>
        <source>%1 is ready. Hold %2 and %3 to run it.</source>
        <translation>%1: 준비되었습니다. %2 키와 %3 키를 누르고 있으면 실행됩니다.</translation>
    </message>
    <message>
        <source>Ended early, after %1 of %2 trials.</source>
        <translation>시행 %2회 중 %1회 만에 일찍 끝났습니다.</translation>
    </message>
    <message>
        <source>%1 of %2 succeeded (95 % interval: %3 to %4 %), and %5 more were assisted.</source>
        <translation>%2회 중 %1회 성공 (95 % 구간: %3~%4 %), 그 밖에 도움을 받은 성공 %5회.</translation>
    </message>
    <message>
        <source>Scenes that only the first did: %1. Only the second: %2. McNemar's exact p: %3.</source>
        <translation>첫째만 성공한 장면: %1. 둘째만 성공한 장면: %2. McNemar 정확 검정 p: %3.</translation>
    </message>
</context>
<context>
    <name>PortDialog</name>
    <message>
        <source>Connect</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>List again</source>
        <translation>다시 찾기</translation>
    </message>
    <message>
        <source>Choose a port, or type its path.</source>
        <translation>포트를 고르거나 경로를 입력하세요.</translation>
    </message>
    <message>
        <source>The baud rate must be from 1200 to 12000000.</source>
        <translation>통신 속도는 1200에서 12000000 사이여야 합니다.</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>포트(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Baud</source>
        <translation>통신 속도(&amp;B)</translation>
    </message>
    <message>
        <source>Choose a listed port, or type a path such as /dev/ttyUSB0. A real arm needs a hardwired emergency stop within reach.</source>
        <translation>목록에서 포트를 고르거나 /dev/ttyUSB0 같은 경로를 입력하세요. 실물 팔에는 손이 닿는 곳에 배선된 비상 정지 장치가 있어야 합니다.</translation>
    </message>
    <message>
        <source>Built-in simulator</source>
        <translation>내장 시뮬레이터</translation>
    </message>
</context>
<context>
    <name>ReasonCountersPanel</name>
    <message>
        <source>Reasons</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>corrupt frames</source>
        <translation>손상된 프레임</translation>
    </message>
    <message>
        <source>missed ticks</source>
        <translation>놓친 틱</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>틱</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>횟수</translation>
    </message>
    <message>
        <source>%1 more: point here to see all</source>
        <translation>%1개 더 있음: 가리키면 모두 표시</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>The session holds no ticks of this.</source>
        <translation>세션에 이 구간의 틱이 없습니다.</translation>
    </message>
    <message>
        <source>This has over %1 ticks, which is too many to show at once. Choose an attempt, or export it.</source>
        <translation>틱이 %1개를 넘어 한 번에 표시할 수 없습니다. 시도를 하나 고르거나 내보내세요.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>게이트</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>About the attempt</source>
        <translation>시도 정보</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Add a note, then press Enter</source>
        <translation>메모를 입력하고 Enter를 누르세요</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>겹쳐 보기</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>This session</source>
        <translation>현재 세션</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Open a session</source>
        <translation>세션 열기</translation>
    </message>
    <message>
        <source>Sessions (*.reins)</source>
        <translation>세션 (*.reins)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Nothing has been recorded in this session yet.</source>
        <translation>이 세션에는 아직 기록이 없습니다.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>읽는 중…</translation>
    </message>
    <message>
        <source>Choose an attempt in the list.</source>
        <translation>목록에서 시도를 고르세요.</translation>
    </message>
    <message>
        <source>Include again</source>
        <translation>다시 포함</translation>
    </message>
    <message>
        <source>Drop overlay %1</source>
        <translation>%1 겹침 해제</translation>
    </message>
    <message>
        <source>Now choose another attempt, to see this one behind it.</source>
        <translation>다른 시도를 고르면 이 시도가 뒤에 겹쳐 보입니다.</translation>
    </message>
    <message>
        <source>in review</source>
        <translation>검토 중 제외</translation>
    </message>
    <message>
        <source>It succeeded (Y)</source>
        <translation>성공함 (Y)</translation>
    </message>
    <message>
        <source>It did not (N)</source>
        <translation>성공 못 함 (N)</translation>
    </message>
    <message>
        <source>Task of the attempt</source>
        <translation>이 시도의 작업</translation>
    </message>
    <message>
        <source>Type the task, then press Enter</source>
        <translation>작업을 입력하고 Enter를 누르세요</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>보고서</translation>
    </message>
    <message>
        <source>X keeps it out of training. The text in the note field is the reason.</source>
        <translation>X를 누르면 학습에서 뺍니다. 메모 칸의 글이 그 이유가 됩니다.</translation>
    </message>
    <message>
        <source>No verdict can change this outcome. Exclude keeps an attempt out of training.</source>
        <translation>이 결과는 판정으로 바꿀 수 없습니다. 학습에서 빼려면 제외하세요.</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>보고서는 %1에 있습니다</translation>
    </message>
    <message>
        <source>No browser could be started. The report is in %1</source>
        <translation>브라우저를 열 수 없습니다. 보고서는 %1에 있습니다</translation>
    </message>
</context>
<context>
    <name>SceneView</name>
    <message>
        <source>3D view</source>
        <translation>3D 보기</translation>
    </message>
    <message>
        <source>Drag to orbit, drag with the right button to pan, and use the wheel to zoom.</source>
        <translation>끌면 회전, 오른쪽 버튼으로 끌면 이동, 휠로 확대합니다.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>앞</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>옆</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>탑</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>툴</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>궤적</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>좌표계</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>작업 영역</translation>
    </message>
    <message>
        <source>Loading the robot…</source>
        <translation>로봇을 불러오는 중…</translation>
    </message>
    <message>
        <source>Stale: this is where the arm was %1 ago.</source>
        <translation>오래된 상태: %1 전의 팔 위치입니다.</translation>
    </message>
    <message>
        <source>No state: where the arm is now is unknown.</source>
        <translation>상태 없음: 지금 팔의 위치를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Simpler shapes are shown. Mesh files not found: %1.</source>
        <translation>단순한 도형으로 표시합니다. 찾지 못한 메시 파일: %1개.</translation>
    </message>
</context>
<context>
    <name>SceneWithCameras</name>
    <message>
        <source>Slow camera</source>
        <translation>느린 카메라</translation>
    </message>
    <message>
        <source>Cameras…</source>
        <translation>카메라…</translation>
    </message>
    <message>
        <source>There is neither a camera nor an object state, so most policies cannot train on what you record.</source>
        <translation>카메라도 물체 상태도 없어서, 대부분의 정책은 이 기록으로 학습할 수 없습니다.</translation>
    </message>
    <message>
        <source>The light may be too dim. Add light, or fix its exposure.</source>
        <translation>조명이 너무 어두울 수 있습니다. 조명을 밝히거나 노출을 고정하세요.</translation>
    </message>
    <message>
        <source>Its USB bus may be full. Choose MJPG or a smaller size, or plug it into another bus.</source>
        <translation>USB 버스가 가득 찼을 수 있습니다. MJPG나 더 작은 크기를 고르거나, 다른 버스에 꽂으세요.</translation>
    </message>
    <message>
        <source>This computer is not keeping up. Close other programs, or choose a smaller size or rate.</source>
        <translation>이 컴퓨터가 따라가지 못합니다. 다른 프로그램을 닫거나, 더 작은 크기나 낮은 속도를 고르세요.</translation>
    </message>
    <message>
        <source>The camera %1 gives fewer than its %2 frames a second.</source>
        <translation>카메라 %1의 프레임이 초당 %2장에 못 미칩니다.</translation>
    </message>
</context>
<context>
    <name>SearchPanel</name>
    <message>
        <source>Doubles</source>
        <translation>복식</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>탐색</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>candidates</source>
        <translation>후보</translation>
    </message>
    <message>
        <source>A search moves nothing.</source>
        <translation>탐색은 아무것도 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>Low (synthetic)</source>
        <translation>낮음 (합성)</translation>
    </message>
    <message>
        <source>Medium (synthetic)</source>
        <translation>중간 (합성)</translation>
    </message>
    <message>
        <source>High (synthetic)</source>
        <translation>높음 (합성)</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Toss</source>
        <translation>토스</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>후보 수</translation>
    </message>
    <message>
        <source>Import a toss…</source>
        <translation>토스 가져오기…</translation>
    </message>
    <message>
        <source>Import a toss</source>
        <translation>토스 가져오기</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>표 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>End the search</source>
        <translation>탐색 끝내기</translation>
    </message>
    <message>
        <source>each</source>
        <translation>개별</translation>
    </message>
    <message>
        <source>best</source>
        <translation>최고</translation>
    </message>
    <message>
        <source>%1 of %2 candidates, %3 legal.</source>
        <translation>후보 %2개 중 %1개, 유효 %3개.</translation>
    </message>
    <message>
        <source>No serve: %1</source>
        <translation>서브 없음: %1</translation>
    </message>
</context>
<context>
    <name>ServeList</name>
    <message>
        <source>Lands at x, y</source>
        <translation>낙하 지점 x, y</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>서브</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Off the racket</source>
        <translation>타구 직후</translation>
    </message>
    <message>
        <source>After bounce 2</source>
        <translation>2차 바운드 후</translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>유효</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>득점</translation>
    </message>
    <message>
        <source>%1 of %2, pruned</source>
        <translation>%2회 중 %1회, 정리됨</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2회 중 %1회</translation>
    </message>
    <message>
        <source>Choose a serve first.</source>
        <translation>먼저 서브를 고르세요.</translation>
    </message>
</context>
<context>
    <name>ServePage</name>
    <message>
        <source>Time in the preview</source>
        <translation>미리 보기 시각</translation>
    </message>
    <message>
        <source>Play on the arm</source>
        <translation>팔에서 실행</translation>
    </message>
    <message>
        <source>Search, or choose a serve first.</source>
        <translation>먼저 탐색하거나 서브를 고르세요.</translation>
    </message>
    <message>
        <source>Preview in slow motion</source>
        <translation>느리게 미리 보기</translation>
    </message>
    <message>
        <source>Serves found</source>
        <translation>찾은 서브</translation>
    </message>
    <message>
        <source>Keep in the library</source>
        <translation>라이브러리에 보관</translation>
    </message>
    <message>
        <source>Open a search's file…</source>
        <translation>탐색 파일 열기…</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>탐색 결과</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>라이브러리</translation>
    </message>
    <message>
        <source>Planned and observed</source>
        <translation>계획과 관측</translation>
    </message>
    <message>
        <source>Open serves</source>
        <translation>서브 열기</translation>
    </message>
    <message>
        <source>Serves (*.json)</source>
        <translation>서브 (*.json)</translation>
    </message>
    <message>
        <source>Serve %1 is for another robot: %2.</source>
        <translation>서브 %1: 다른 로봇용입니다(%2).</translation>
    </message>
    <message>
        <source>Planning the way to the serve's first posture…</source>
        <translation>서브의 시작 자세까지 가는 경로를 계획하는 중…</translation>
    </message>
    <message>
        <source>Hold %1 and %2 to serve. Letting go stops the arm.</source>
        <translation>%1 키와 %2 키를 누르고 있으면 서브합니다. 놓으면 팔이 멈춥니다.</translation>
    </message>
    <message>
        <source>Serving. Keep holding.</source>
        <translation>서브 중. 계속 누르세요.</translation>
    </message>
    <message>
        <source>Served.</source>
        <translation>서브를 마쳤습니다.</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>거부됨: %1</translation>
    </message>
    <message>
        <source>Interrupted: %1</source>
        <translation>중단됨: %1</translation>
    </message>
    <message>
        <source>The ghost and the dashed lines are the plan.</source>
        <translation>반투명한 팔과 파선이 계획입니다.</translation>
    </message>
</context>
<context>
    <name>ServeSheet</name>
    <message>
        <source>Search, or choose a serve.</source>
        <translation>탐색하거나 서브를 고르세요.</translation>
    </message>
    <message>
        <source>The serve and the laws</source>
        <translation>서브와 규칙</translation>
    </message>
    <message>
        <source>  Spin</source>
        <translation>  회전</translation>
    </message>
    <message>
        <source>  Top, side</source>
        <translation>  상하, 좌우</translation>
    </message>
    <message>
        <source>Racket</source>
        <translation>라켓</translation>
    </message>
    <message>
        <source>Off the racket</source>
        <translation>타구 직후</translation>
    </message>
    <message>
        <source>After bounce 2</source>
        <translation>2차 바운드 후</translation>
    </message>
    <message>
        <source>  At x, y</source>
        <translation>  위치 x, y</translation>
    </message>
    <message>
        <source>Legal, of %1 tosses</source>
        <translation>토스 %1회 중 유효</translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>유효</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>폴트</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>no: %1</source>
        <translation>제외: %1</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>도달하지 않음</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>서브</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>Laws, mean toss</source>
        <translation>규칙 (평균 토스)</translation>
    </message>
</context>
<context>
    <name>ServeWords</name>
    <message>
        <source>Topspin</source>
        <translation>전진 회전</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>후퇴 회전</translation>
    </message>
    <message>
        <source>Sidespin</source>
        <translation>횡회전</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>코스</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>무회전</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>탑</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>백</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>에이스</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>득점</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>실점</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>폴트</translation>
    </message>
    <message>
        <source>Starts at rest</source>
        <translation>정지 상태에서 시작</translation>
    </message>
    <message>
        <source>Tossed near vertically</source>
        <translation>거의 수직으로 토스</translation>
    </message>
    <message>
        <source>Tossed without spin</source>
        <translation>회전 없이 토스</translation>
    </message>
    <message>
        <source>Rises 16 cm</source>
        <translation>16 cm 이상 상승</translation>
    </message>
    <message>
        <source>Touches nothing</source>
        <translation>아무것에도 닿지 않음</translation>
    </message>
    <message>
        <source>Is hit</source>
        <translation>라켓에 맞음</translation>
    </message>
    <message>
        <source>Hit as it falls</source>
        <translation>내려올 때 타구</translation>
    </message>
    <message>
        <source>Stays above the table</source>
        <translation>탁구대 면보다 위에 있음</translation>
    </message>
    <message>
        <source>Stays behind the end line</source>
        <translation>엔드 라인 뒤에 있음</translation>
    </message>
    <message>
        <source>Stays in view</source>
        <translation>가려지지 않음</translation>
    </message>
    <message>
        <source>Hit once</source>
        <translation>한 번만 타구</translation>
    </message>
    <message>
        <source>Bounces on the table</source>
        <translation>탁구대에 바운드</translation>
    </message>
    <message>
        <source>First on the server's side</source>
        <translation>서버 코트에 먼저 바운드</translation>
    </message>
    <message>
        <source>In the server's right half</source>
        <translation>서버의 오른쪽 하프 코트</translation>
    </message>
    <message>
        <source>Passes the net</source>
        <translation>네트를 넘음</translation>
    </message>
    <message>
        <source>Then on the far side</source>
        <translation>이어서 상대 코트에 바운드</translation>
    </message>
    <message>
        <source>Lands on the table</source>
        <translation>탁구대에 떨어짐</translation>
    </message>
    <message>
        <source>In the receiver's right half</source>
        <translation>리시버의 오른쪽 하프 코트</translation>
    </message>
    <message>
        <source>Does not touch the net</source>
        <translation>네트에 닿지 않음</translation>
    </message>
</context>
<context>
    <name>ServoPanel</name>
    <message>
        <source>Hold %1 and %2 until the arm is folded. Then switch the torque off.</source>
        <translation>팔이 접힐 때까지 %1 키와 %2 키를 누르고 계세요. 그런 다음 토크를 끄세요.</translation>
    </message>
    <message>
        <source>&amp;Park first</source>
        <translation>먼저 접기(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Park the arm</source>
        <translation>팔 접기(&amp;P)</translation>
    </message>
    <message>
        <source>Servos</source>
        <translation>서보</translation>
    </message>
    <message>
        <source>servo</source>
        <translation>서보</translation>
    </message>
    <message>
        <source>model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>supply</source>
        <translation>전원</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>온도</translation>
    </message>
    <message>
        <source>load</source>
        <translation>부하</translation>
    </message>
    <message>
        <source>state</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>silent for %1</source>
        <translation>%1 동안 무응답</translation>
    </message>
    <message>
        <source>not heard</source>
        <translation>응답 없음</translation>
    </message>
    <message>
        <source>bad voltage</source>
        <translation>전압 이상</translation>
    </message>
    <message>
        <source>overheated</source>
        <translation>과열</translation>
    </message>
    <message>
        <source>encoder fault</source>
        <translation>엔코더 결함</translation>
    </message>
    <message>
        <source>electrical fault</source>
        <translation>전기 결함</translation>
    </message>
    <message>
        <source>overloaded</source>
        <translation>과부하</translation>
    </message>
    <message>
        <source>torque off</source>
        <translation>토크 꺼짐</translation>
    </message>
    <message>
        <source>torque on, hot</source>
        <translation>토크 켜짐, 뜨거움</translation>
    </message>
    <message>
        <source>too weak for this posture</source>
        <translation>이 자세에는 힘이 부족</translation>
    </message>
    <message>
        <source>torque on, supply dips: %1</source>
        <translation>토크 켜짐, 전압 강하 %1회</translation>
    </message>
    <message>
        <source>torque on</source>
        <translation>토크 켜짐</translation>
    </message>
    <message>
        <source>Switch the torque off</source>
        <translation>토크 끄기</translation>
    </message>
    <message>
        <source>The arm will fall, and let go of what it holds. Park or support it first.</source>
        <translation>팔이 떨어지고 잡고 있던 것을 놓습니다. 먼저 팔을 접거나 받치세요.</translation>
    </message>
    <message>
        <source>&amp;Switch off</source>
        <translation>끄기(&amp;S)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Torque off was sent. Reset to switch it on again.</source>
        <translation>토크 끄기 명령을 보냈습니다. 다시 켜려면 리셋하세요.</translation>
    </message>
    <message>
        <source>&amp;Tare the force</source>
        <translation>힘 영점 맞추기(&amp;T)</translation>
    </message>
    <message>
        <source>The estimated force is now zero.</source>
        <translation>추정한 힘을 0으로 맞췄습니다.</translation>
    </message>
    <message>
        <source>Switch the torque o&amp;ff…</source>
        <translation>토크 끄기(&amp;F)…</translation>
    </message>
    <message>
        <source>Set up a &amp;real arm…</source>
        <translation>실제 팔 설정(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>ServoStep</name>
    <message>
        <source>All joints</source>
        <translation>모든 관절</translation>
    </message>
    <message>
        <source>Set I&amp;Ds</source>
        <translation>ID 설정(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Leave unchanged</source>
        <translation>그대로 두기(&amp;L)</translation>
    </message>
    <message>
        <source>WARNING</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>Warning: %1.</source>
        <translation>경고: %1.</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>기록(&amp;W)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>&amp;Import from LeRobot…</source>
        <translation>LeRobot에서 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>LeRobot's calibration</source>
        <translation>LeRobot 보정 파일</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>다음(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>연결(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>포트(&amp;P)</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>처리 중…</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>정상</translation>
    </message>
    <message>
        <source>PROBLEM</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>점검 내용</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>움직임 확인</translation>
    </message>
    <message>
        <source>move it</source>
        <translation>움직여 주세요</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>관절</translation>
    </message>
    <message>
        <source>Choose a port, or type its path.</source>
        <translation>포트를 고르거나 경로를 입력하세요.</translation>
    </message>
</context>
<context>
    <name>SessionsPage</name>
    <message>
        <source>With the settings in force</source>
        <translation>현재 설정으로</translation>
    </message>
    <message>
        <source>New session</source>
        <translation>새 세션</translation>
    </message>
    <message>
        <source>With a bundled robot, simulated</source>
        <translation>내장 로봇으로 (시뮬레이션)</translation>
    </message>
    <message>
        <source>Your own robot opens in Set-up.</source>
        <translation>자신의 로봇은 설정 페이지에서 여세요.</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>세션</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>이어서 기록</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>%1 (this session)</source>
        <translation>%1 (현재 세션)</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>읽을 수 없음</translation>
    </message>
    <message>
        <source>Choose one session in the list.</source>
        <translation>목록에서 세션을 하나 고르세요.</translation>
    </message>
    <message>
        <source>It is being recorded.</source>
        <translation>지금 기록 중입니다.</translation>
    </message>
    <message>
        <source>Sessions: %1. Trainable attempts: %2.</source>
        <translation>세션 %1개, 학습 가능한 시도 %2개.</translation>
    </message>
    <message>
        <source>With Ctrl or Shift, choose several to export them as one.</source>
        <translation>Ctrl이나 Shift로 여러 개를 고르면 하나로 내보낼 수 있습니다.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>The session's name:</source>
        <translation>세션 이름:</translation>
    </message>
    <message>
        <source>A name cannot be empty, hold a slash or begin with a dot.</source>
        <translation>이름은 비어 있거나, 빗금을 포함하거나, 점으로 시작할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>SetupPage</name>
    <message>
        <source>Save as a profile…</source>
        <translation>프로필로 저장…</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>로봇</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>확인 중…</translation>
    </message>
    <message>
        <source>The arm can open the drawer to only %1, which is short of the goal.</source>
        <translation>팔이 서랍을 %1까지만 열 수 있어 목표에 못 미칩니다.</translation>
    </message>
    <message>
        <source>These settings are in force. The arrows show where each key moves the tool.</source>
        <translation>현재 적용 중인 설정입니다. 화살표는 각 키가 툴을 움직이는 방향입니다.</translation>
    </message>
    <message>
        <source>Another robot or link ends this session and starts a new one.</source>
        <translation>로봇이나 링크를 바꾸면 이 세션이 끝나고 새 세션이 시작됩니다.</translation>
    </message>
    <message>
        <source>Not yet in force. The session will record the change.</source>
        <translation>아직 적용되지 않았습니다. 변경 내용은 세션에 기록됩니다.</translation>
    </message>
    <message>
        <source>Start a new session</source>
        <translation>새 세션 시작</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>바뀐 것이 없습니다.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>처리 중…</translation>
    </message>
    <message>
        <source>Open a robot</source>
        <translation>로봇 열기</translation>
    </message>
    <message>
        <source>Robots and profiles (*.urdf *.xacro *.toml)</source>
        <translation>로봇과 프로필 (*.urdf *.xacro *.toml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Saved. To start with it: reins --robot %1</source>
        <translation>저장했습니다. 이 프로필로 시작하려면: reins --robot %1</translation>
    </message>
    <message>
        <source>Save the profile</source>
        <translation>프로필 저장</translation>
    </message>
    <message>
        <source>Profiles (*.toml)</source>
        <translation>프로필 (*.toml)</translation>
    </message>
    <message>
        <source>It needs the option above.</source>
        <translation>위의 옵션을 켜야 합니다.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>포트</translation>
    </message>
    <message>
        <source>Built-in simulator</source>
        <translation>내장 시뮬레이터</translation>
    </message>
    <message>
        <source>Open a URDF or a profile…</source>
        <translation>URDF 또는 프로필 열기…</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>툴</translation>
    </message>
    <message>
        <source>Tool link</source>
        <translation>툴 링크</translation>
    </message>
    <message>
        <source>Offset from that link: X, Y, Z</source>
        <translation>그 링크에서의 오프셋: X, Y, Z</translation>
    </message>
    <message>
        <source>Turn: roll, pitch, yaw</source>
        <translation>회전: 롤, 피치, 요</translation>
    </message>
    <message>
        <source>The keys move along</source>
        <translation>키의 이동 기준</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Linear speed</source>
        <translation>직선 속도</translation>
    </message>
    <message>
        <source>Turning speed</source>
        <translation>회전 속도</translation>
    </message>
    <message>
        <source>Elbow speed</source>
        <translation>팔꿈치 속도</translation>
    </message>
    <message>
        <source>With the slow key</source>
        <translation>저속 키를 누를 때</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>가속도</translation>
    </message>
    <message>
        <source>Share of the joints' top speed</source>
        <translation>관절 최고 속도 대비 비율</translation>
    </message>
    <message>
        <source>The gate closes beyond</source>
        <translation>게이트가 닫히는 한계</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>힘</translation>
    </message>
    <message>
        <source>Input age</source>
        <translation>입력 경과</translation>
    </message>
    <message>
        <source>State age</source>
        <translation>상태 경과</translation>
    </message>
    <message>
        <source>A drawer in front of the arm</source>
        <translation>팔 앞에 서랍 놓기</translation>
    </message>
    <message>
        <source>Place it again</source>
        <translation>다시 배치</translation>
    </message>
    <message>
        <source>Task, in words</source>
        <translation>작업 설명</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>행정</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>질량</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>마찰력</translation>
    </message>
    <message>
        <source>Success is measured, rather than judged by the operator</source>
        <translation>조작자의 판정 대신 측정으로 성공 판정</translation>
    </message>
    <message>
        <source>There is no drawer to measure.</source>
        <translation>측정할 서랍이 없습니다.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>허용 오차</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>장치</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>셀</translation>
    </message>
</context>
<context>
    <name>StatusStrip</name>
    <message>
        <source>State of the gate</source>
        <translation>게이트 상태</translation>
    </message>
    <message>
        <source>Not driving</source>
        <translation>조작 중 아님</translation>
    </message>
    <message>
        <source>Nothing on this page can move the arm.</source>
        <translation>이 페이지에서는 팔을 움직일 수 없습니다.</translation>
    </message>
    <message>
        <source>Press F6 to return to the control pad.</source>
        <translation>F6 키를 누르면 조작 패드로 돌아갑니다.</translation>
    </message>
    <message>
        <source>REPLAY</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>a recording is shown</source>
        <translation>기록을 표시하는 중</translation>
    </message>
    <message>
        <source>NO LINK</source>
        <translation>연결 없음</translation>
    </message>
    <message>
        <source>SIM</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>EMULATOR</source>
        <translation>에뮬레이터</translation>
    </message>
    <message>
        <source>HARDWARE</source>
        <translation>실물</translation>
    </message>
    <message>
        <source>built-in simulator</source>
        <translation>내장 시뮬레이터</translation>
    </message>
    <message>
        <source>injected: %1</source>
        <translation>주입: %1</translation>
    </message>
    <message>
        <source>injected: %1 faults</source>
        <translation>주입: 결함 %1개</translation>
    </message>
    <message>
        <source>opens with motion</source>
        <translation>움직이면 시작</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>시도 %1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>opens no attempt</source>
        <translation>시도로 세지 않음</translation>
    </message>
    <message>
        <source>NOT RECORDING</source>
        <translation>기록 안 됨</translation>
    </message>
    <message>
        <source>REC</source>
        <translation>기록 중</translation>
    </message>
</context>
<context>
    <name>StopButton</name>
    <message>
        <source>STOP</source>
        <translation>정지</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>정지</translation>
    </message>
    <message>
        <source>Sends zero and aborts the attempt. It is no substitute for a hardwired emergency stop.</source>
        <translation>속도 0을 보내고 시도를 중단합니다. 배선된 비상 정지 장치를 대신할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>TableMap</name>
    <message>
        <source>Target on the table</source>
        <translation>탁구대 위의 목표</translation>
    </message>
    <message>
        <source>Click the receiver's half, or use the arrow keys. The server's half or Delete clears it.</source>
        <translation>리시버 코트를 클릭하거나 방향키를 쓰세요. 서버 코트를 클릭하거나 Delete를 누르면 지워집니다.</translation>
    </message>
    <message>
        <source>Target: x %1, y %2</source>
        <translation>목표: x %1, y %2</translation>
    </message>
    <message>
        <source>Click past the net to set a target</source>
        <translation>네트 너머를 클릭해 목표를 정하세요</translation>
    </message>
</context>
<context>
    <name>TallyPanel</name>
    <message>
        <source>This session</source>
        <translation>현재 세션</translation>
    </message>
    <message>
        <source>attempts</source>
        <translation>시도</translation>
    </message>
    <message>
        <source>successes</source>
        <translation>성공</translation>
    </message>
    <message>
        <source>trainable</source>
        <translation>학습 가능</translation>
    </message>
    <message>
        <source>Spoiled by</source>
        <translation>무효 사유</translation>
    </message>
</context>
<context>
    <name>TaskBar</name>
    <message>
        <source>Task and target</source>
        <translation>작업과 목표</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>작업</translation>
    </message>
    <message>
        <source>%1 trainable</source>
        <translation>학습 가능 %1개</translation>
    </message>
    <message>
        <source>%1 of %2: target reached</source>
        <translation>%2개 중 %1개: 목표 달성</translation>
    </message>
    <message>
        <source>%1 of %2 trainable</source>
        <translation>학습 가능 %2개 중 %1개</translation>
    </message>
    <message>
        <source>No task is described yet</source>
        <translation>아직 작업 설명이 없습니다</translation>
    </message>
</context>
<context>
    <name>TaskDialog</name>
    <message>
        <source>Tasks and target</source>
        <translation>작업과 목표</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>There can be at most %1 tasks.</source>
        <translation>작업은 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>One task on each line, in the words that a policy will be given. The one that you choose holds for the open attempt and those that follow.</source>
        <translation>정책에 줄 문장 그대로, 한 줄에 작업 하나씩 쓰세요. 고른 작업은 진행 중인 시도와 그 뒤의 시도에 적용됩니다.</translation>
    </message>
    <message>
        <source>&amp;Trainable attempts to collect in a session</source>
        <translation>한 세션에서 모을 학습 가능한 시도 수(&amp;T)</translation>
    </message>
</context>
<context>
    <name>TaskGauge</name>
    <message>
        <source>No verdict can change that.</source>
        <translation>판정으로 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>not described</source>
        <translation>설명 없음</translation>
    </message>
    <message>
        <source>drawer at %1 mm %2</source>
        <translation>서랍 %1 mm %2</translation>
    </message>
    <message>
        <source>%1 inside %2</source>
        <translation>%1: %2 안에 있음</translation>
    </message>
    <message>
        <source>%1 within %2 mm of %3</source>
        <translation>%1: %3에서 %2 mm 이내</translation>
    </message>
    <message>
        <source>its place</source>
        <translation>목표 위치</translation>
    </message>
    <message>
        <source>%1 at rest, %2</source>
        <translation>%1 정지, %2</translation>
    </message>
    <message>
        <source>%1 released</source>
        <translation>%1 놓음</translation>
    </message>
    <message>
        <source>force %1</source>
        <translation>힘 %1</translation>
    </message>
    <message>
        <source>scene not observed</source>
        <translation>장면이 관측되지 않음</translation>
    </message>
    <message>
        <source>conditions met</source>
        <translation>조건 충족</translation>
    </message>
    <message>
        <source>Not yet: %1</source>
        <translation>미충족: %1</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>작업</translation>
    </message>
    <message>
        <source>You are the judge</source>
        <translation>조작자가 판정합니다</translation>
    </message>
    <message>
        <source>no fresh state</source>
        <translation>최신 상태 없음</translation>
    </message>
    <message>
        <source>handle held</source>
        <translation>손잡이 잡음</translation>
    </message>
    <message>
        <source>handle released</source>
        <translation>손잡이 놓침</translation>
    </message>
    <message>
        <source>LET GO</source>
        <translation>놓으세요</translation>
    </message>
    <message>
        <source>in the goal</source>
        <translation>목표 안</translation>
    </message>
    <message>
        <source>to go</source>
        <translation>남음</translation>
    </message>
    <message>
        <source>too far</source>
        <translation>지나침</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>Press %1 for success, %2 for incomplete.</source>
        <translation>성공은 %1, 미완료는 %2 키를 누르세요.</translation>
    </message>
</context>
<context>
    <name>ToolMeters</name>
    <message>
        <source>in the world frame</source>
        <translation>world 좌표계 기준</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>The attempt is closed. Its task is measured, so no verdict decides it.</source>
        <translation>시도가 끝났습니다. 측정으로 판정하는 작업이므로 조작자의 판정은 결과를 바꾸지 않습니다.</translation>
    </message>
    <message>
        <source>The attempt stays aborted, whatever the verdict.</source>
        <translation>판정과 상관없이 이 시도는 중단된 것으로 남습니다.</translation>
    </message>
    <message>
        <source>the floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>the last check on speeds and ranges</source>
        <translation>속도와 범위의 최종 검사</translation>
    </message>
    <message>
        <source>Command refused</source>
        <translation>명령 거부됨</translation>
    </message>
    <message>
        <source>The controller did not carry out a command.</source>
        <translation>제어기가 명령을 수행하지 않았습니다.</translation>
    </message>
    <message>
        <source>Backing off raised the force to %1.</source>
        <translation>물러나는 중에 힘이 %1까지 커졌습니다.</translation>
    </message>
    <message>
        <source>Release every key and press %1. Then back off another way.</source>
        <translation>모든 키를 떼고 %1 키를 누르세요. 그런 다음 다른 방향으로 물러나세요.</translation>
    </message>
    <message>
        <source>The force is too high to reset, but backing off is free again. Hold %1 and %2.</source>
        <translation>힘이 너무 커서 리셋할 수 없지만 다시 물러날 수 있습니다. %1 키와 %2 키를 누르고 계세요.</translation>
    </message>
    <message>
        <source>No news from the core</source>
        <translation>코어 응답 없음</translation>
    </message>
    <message>
        <source>The control loop has not reported. The arm's state is unknown.</source>
        <translation>제어 루프의 보고가 없습니다. 팔의 상태를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The controller's watchdog halts the arm. If this lasts, restart Reins.</source>
        <translation>제어기의 워치독이 팔을 세웁니다. 계속되면 Reins를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Stopped by %1. %2</source>
        <translation>정지 사유: %1. %2</translation>
    </message>
    <message>
        <source>Attempt %1: %2</source>
        <translation>시도 %1: %2</translation>
    </message>
    <message>
        <source>STOP was pressed.</source>
        <translation>정지를 눌렀습니다.</translation>
    </message>
    <message>
        <source>The controller reports a fault.</source>
        <translation>제어기가 결함을 보고했습니다.</translation>
    </message>
    <message>
        <source>The session cannot be written.</source>
        <translation>세션을 기록할 수 없습니다.</translation>
    </message>
    <message>
        <source>The port is closed or gone.</source>
        <translation>포트가 닫혔거나 사라졌습니다.</translation>
    </message>
    <message>
        <source>The controller got no command for %1 and halted the arm.</source>
        <translation>제어기가 %1 동안 명령을 받지 못해 팔을 세웠습니다.</translation>
    </message>
    <message>
        <source>The controller has sent no complete state.</source>
        <translation>제어기가 온전한 상태를 보내지 않았습니다.</translation>
    </message>
    <message>
        <source>A stamp is not on this computer's clock. The controller may have restarted.</source>
        <translation>타임스탬프가 이 컴퓨터의 시계 기준이 아닙니다. 제어기가 다시 시작되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>A value is not in the frame that the profile expects.</source>
        <translation>값이 프로필에서 정한 좌표계에 있지 않습니다.</translation>
    </message>
    <message>
        <source>A stamp lies in the future.</source>
        <translation>타임스탬프가 미래 시각입니다.</translation>
    </message>
    <message>
        <source>A stamp is older than the one before it.</source>
        <translation>타임스탬프가 바로 앞의 것보다 이릅니다.</translation>
    </message>
    <message>
        <source>The arm's state is %1 old, and the limit is %2. Force and standstill are unknown.</source>
        <translation>팔의 상태가 %1 전의 것입니다(한계 %2). 힘과 정지 여부를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The controller reports no force.</source>
        <translation>제어기가 힘을 보고하지 않습니다.</translation>
    </message>
    <message>
        <source>The force is %1, and the limit is %2.</source>
        <translation>힘이 %1입니다(한계 %2).</translation>
    </message>
    <message>
        <source>A camera has stopped sending frames.</source>
        <translation>카메라가 프레임을 보내지 않습니다.</translation>
    </message>
    <message>
        <source>The window has not reported the keys yet.</source>
        <translation>창이 아직 키 상태를 보고하지 않았습니다.</translation>
    </message>
    <message>
        <source>The window did not confirm the keys for %1, and the limit is %2.</source>
        <translation>창이 %1 동안 키 상태를 확인하지 못했습니다(한계 %2).</translation>
    </message>
    <message>
        <source>The keys are going elsewhere, so none of them can move the arm.</source>
        <translation>키 입력이 다른 곳으로 가고 있어 팔을 움직일 수 없습니다.</translation>
    </message>
    <message>
        <source>The keys that are held cancel each other.</source>
        <translation>누른 키들이 서로 상쇄됩니다.</translation>
    </message>
    <message>
        <source>Enable is held, and no key asks for motion.</source>
        <translation>허가 키는 눌렀지만 이동 키는 누르지 않았습니다.</translation>
    </message>
    <message>
        <source>Enable is up, so zero is being sent.</source>
        <translation>허가 키를 놓아 속도 0을 보내고 있습니다.</translation>
    </message>
    <message>
        <source>Limited to %1% by %2.</source>
        <translation>%2 때문에 %1%로 제한됩니다.</translation>
    </message>
    <message>
        <source>The arm has no joints for %1% of this motion.</source>
        <translation>이 움직임의 %1%는 팔의 관절로 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>The gate is open.</source>
        <translation>게이트가 열려 있습니다.</translation>
    </message>
    <message>
        <source>Nothing resumes by itself.</source>
        <translation>저절로 다시 움직이는 일은 없습니다.</translation>
    </message>
    <message>
        <source>Check the arm. Then release every key and press %1 to clear the fault.</source>
        <translation>팔을 점검하세요. 그런 다음 모든 키를 놓고 %1 키로 결함을 해제하세요.</translation>
    </message>
    <message>
        <source>A lost port reconnects by itself. To choose a port, use Robot &gt; Connect.</source>
        <translation>끊긴 포트는 스스로 다시 연결됩니다. 포트를 고르려면 로봇 &gt; 연결을 쓰세요.</translation>
    </message>
    <message>
        <source>Click the control pad, or press F6.</source>
        <translation>조작 패드를 클릭하거나 F6 키를 누르세요.</translation>
    </message>
    <message>
        <source>Release every key, then hold %1 again.</source>
        <translation>모든 키를 놓은 뒤 %1 키를 다시 누르세요.</translation>
    </message>
    <message>
        <source>Check the camera and its cable, then release every key.</source>
        <translation>카메라와 케이블을 확인한 뒤 모든 키를 놓으세요.</translation>
    </message>
    <message>
        <source>Release one of them.</source>
        <translation>둘 중 하나를 놓으세요.</translation>
    </message>
    <message>
        <source>When the force is low, release every key and press %1.</source>
        <translation>힘이 줄면 모든 키를 놓고 %1 키를 누르세요.</translation>
    </message>
    <message>
        <source>Check the controller and its cable, then release every key.</source>
        <translation>제어기와 케이블을 확인한 뒤 모든 키를 놓으세요.</translation>
    </message>
    <message>
        <source>A fault is injected. End it with Simulator &gt; Clear faults.</source>
        <translation>결함이 주입되어 있습니다. 시뮬레이터 &gt; 결함 해제로 끝내세요.</translation>
    </message>
    <message>
        <source>Release every key, hold %1 and %2 to back off, then press %3 to reset.</source>
        <translation>모든 키를 놓고, %1 키와 %2 키를 눌러 후퇴한 뒤, %3 키로 리셋하세요.</translation>
    </message>
    <message>
        <source>Release every key, then press %1 to reset.</source>
        <translation>모든 키를 놓은 뒤 %1 키로 리셋하세요.</translation>
    </message>
    <message>
        <source>This attempt is closed, and motion opens no other. Let go and press %1 for the next.</source>
        <translation>이 시도는 끝났고, 움직여도 새 시도가 시작되지 않습니다. 키를 놓고 %1 키를 누르세요.</translation>
    </message>
    <message>
        <source>Let go to stop.</source>
        <translation>키를 놓으면 멈춥니다.</translation>
    </message>
    <message>
        <source>Hold %1 and a motion key, such as %2.</source>
        <translation>%1 키와 이동 키(예: %2)를 함께 누르세요.</translation>
    </message>
    <message>
        <source>Reset. The arm may move again.</source>
        <translation>리셋했습니다. 팔을 다시 움직일 수 있습니다.</translation>
    </message>
    <message>
        <source>There is nothing to reset.</source>
        <translation>리셋할 것이 없습니다.</translation>
    </message>
    <message>
        <source>Reset refused: the fault is still there. Mend it, then press %1 again.</source>
        <translation>리셋 거부: 결함이 남아 있습니다. 해결한 뒤 %1 키를 다시 누르세요.</translation>
    </message>
    <message>
        <source>Reset refused: the force is still over its limit. Hold %1 and %2 to back off first.</source>
        <translation>리셋 거부: 힘이 아직 한계를 넘습니다. 먼저 %1 키와 %2 키를 눌러 후퇴하세요.</translation>
    </message>
    <message>
        <source>Reset refused: keys are held. Release them all, then press %1 again.</source>
        <translation>리셋 거부: 눌린 키가 있습니다. 모두 놓은 뒤 %1 키를 다시 누르세요.</translation>
    </message>
    <message>
        <source>The next motion opens a new attempt.</source>
        <translation>다음에 움직이면 새 시도가 시작됩니다.</translation>
    </message>
    <message>
        <source>Next attempt refused: release %1 first.</source>
        <translation>다음 시도 거부: 먼저 %1 키를 놓으세요.</translation>
    </message>
    <message>
        <source>Verdict recorded: success.</source>
        <translation>판정을 기록했습니다: 성공.</translation>
    </message>
    <message>
        <source>Verdict refused: there is no attempt for the operator to judge.</source>
        <translation>판정 거부: 조작자가 판정할 시도가 없습니다.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>정지됨</translation>
    </message>
    <message>
        <source>Controller fault</source>
        <translation>제어기 결함</translation>
    </message>
    <message>
        <source>Cannot record</source>
        <translation>기록 불가</translation>
    </message>
    <message>
        <source>No link</source>
        <translation>연결 없음</translation>
    </message>
    <message>
        <source>Watchdog tripped</source>
        <translation>워치독 작동</translation>
    </message>
    <message>
        <source>No state</source>
        <translation>상태 없음</translation>
    </message>
    <message>
        <source>Wrong clock</source>
        <translation>시계 불일치</translation>
    </message>
    <message>
        <source>Wrong frame</source>
        <translation>좌표계 불일치</translation>
    </message>
    <message>
        <source>Stamp in the future</source>
        <translation>미래의 타임스탬프</translation>
    </message>
    <message>
        <source>Stamp out of order</source>
        <translation>타임스탬프 역전</translation>
    </message>
    <message>
        <source>State is stale</source>
        <translation>상태가 오래됨</translation>
    </message>
    <message>
        <source>Force unknown</source>
        <translation>힘을 알 수 없음</translation>
    </message>
    <message>
        <source>Too much force</source>
        <translation>힘 초과</translation>
    </message>
    <message>
        <source>Camera lost</source>
        <translation>카메라 끊김</translation>
    </message>
    <message>
        <source>No input</source>
        <translation>입력 없음</translation>
    </message>
    <message>
        <source>Input is stale</source>
        <translation>입력이 오래됨</translation>
    </message>
    <message>
        <source>No focus</source>
        <translation>포커스 없음</translation>
    </message>
    <message>
        <source>Reset needed</source>
        <translation>리셋 필요</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>준비됨</translation>
    </message>
    <message>
        <source>Let go to re-arm</source>
        <translation>키를 놓아 재준비</translation>
    </message>
    <message>
        <source>Keys opposed</source>
        <translation>상반된 키</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>허가됨</translation>
    </message>
    <message>
        <source>Driving</source>
        <translation>조종 중</translation>
    </message>
    <message>
        <source>Backing off</source>
        <translation>후퇴 중</translation>
    </message>
    <message>
        <source>motion unknown</source>
        <translation>움직임을 알 수 없음</translation>
    </message>
    <message>
        <source>motion commanded</source>
        <translation>동작 명령 중</translation>
    </message>
    <message>
        <source>zero sent, still moving</source>
        <translation>속도 0 전송, 아직 움직임</translation>
    </message>
    <message>
        <source>standstill observed</source>
        <translation>정지 관측됨</translation>
    </message>
    <message>
        <source>open</source>
        <translation>진행 중</translation>
    </message>
    <message>
        <source>success</source>
        <translation>성공</translation>
    </message>
    <message>
        <source>aborted</source>
        <translation>중단됨</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>미완료</translation>
    </message>
    <message>
        <source>unconfirmed</source>
        <translation>미확인</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>비정상 종료</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>측정</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>조작자</translation>
    </message>
    <message>
        <source>the acceleration limit</source>
        <translation>가속도 한계</translation>
    </message>
    <message>
        <source>the end of a joint's range</source>
        <translation>관절 가동 범위</translation>
    </message>
    <message>
        <source>a joint's speed limit</source>
        <translation>관절 속도 한계</translation>
    </message>
    <message>
        <source>a singularity</source>
        <translation>특이점</translation>
    </message>
    <message>
        <source>the edge of the workspace</source>
        <translation>작업 영역 경계</translation>
    </message>
    <message>
        <source>an obstacle</source>
        <translation>장애물</translation>
    </message>
    <message>
        <source>the arm's own links</source>
        <translation>자기 충돌 위험</translation>
    </message>
    <message>
        <source>the end of the path</source>
        <translation>경로의 끝</translation>
    </message>
    <message>
        <source>the reset of the scene</source>
        <translation>장면 초기화</translation>
    </message>
    <message>
        <source>a servo that is behind</source>
        <translation>뒤처진 서보</translation>
    </message>
    <message>
        <source>On %1 the servos are too weak for this posture. Draw the arm in.</source>
        <translation>%1에서는 서보의 힘이 이 자세에 부족합니다. 팔을 안쪽으로 당기세요.</translation>
    </message>
    <message>
        <source>Jam the drawer</source>
        <translation>서랍 걸림</translation>
    </message>
    <message>
        <source>Slip off the handle</source>
        <translation>손잡이에서 미끄러짐</translation>
    </message>
    <message>
        <source>Silence the controller</source>
        <translation>제어기 무응답</translation>
    </message>
    <message>
        <source>Noise on the line</source>
        <translation>통신선 잡음</translation>
    </message>
    <message>
        <source>Reboot the controller</source>
        <translation>제어기 재부팅</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>막힘</translation>
    </message>
    <message>
        <source>The arm has no joints for this motion.</source>
        <translation>이 동작을 할 관절이 없습니다.</translation>
    </message>
    <message>
        <source>Use a key that is not struck out on the control pad.</source>
        <translation>조작 패드에서 줄이 그어지지 않은 키를 쓰세요.</translation>
    </message>
    <message>
        <source>The arm is held back by %1.</source>
        <translation>%1 때문에 팔이 더 갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Move the other way, or hold %1 and %2 to go home.</source>
        <translation>반대쪽으로 움직이거나, %1 키와 %2 키를 눌러 원위치로 가세요.</translation>
    </message>
    <message>
        <source>Hold %1 and %2 to move away, or %1 and %3 to go home.</source>
        <translation>%1 키와 %2 키로 벗어나거나, %1 키와 %3 키로 원위치로 가세요.</translation>
    </message>
    <message>
        <source>The force reached %1, and the limit is %2.</source>
        <translation>힘이 %1에 이르렀습니다. 한계는 %2입니다.</translation>
    </message>
    <message>
        <source>The arm's state was %1 old, and the limit is %2.</source>
        <translation>팔의 상태가 %1 전의 것이었습니다. 한계는 %2입니다.</translation>
    </message>
    <message>
        <source>The controller reported a fault.</source>
        <translation>제어기가 고장을 보고했습니다.</translation>
    </message>
    <message>
        <source>The session could not be written.</source>
        <translation>세션을 기록할 수 없었습니다.</translation>
    </message>
    <message>
        <source>The port was closed or gone.</source>
        <translation>포트가 닫혔거나 사라졌습니다.</translation>
    </message>
    <message>
        <source>The controller had sent no complete state.</source>
        <translation>제어기가 완전한 상태를 보내지 않았습니다.</translation>
    </message>
    <message>
        <source>A stamp was not on this computer's clock. The controller may have restarted.</source>
        <translation>시각이 이 컴퓨터의 시계 기준이 아니었습니다. 제어기가 다시 시작됐을 수 있습니다.</translation>
    </message>
    <message>
        <source>A value was not in the frame that the profile expects.</source>
        <translation>값이 프로필이 기대하는 좌표계 기준이 아니었습니다.</translation>
    </message>
    <message>
        <source>A stamp lay in the future.</source>
        <translation>시각이 미래였습니다.</translation>
    </message>
    <message>
        <source>A stamp was older than the one before it.</source>
        <translation>시각이 바로 앞의 것보다 과거였습니다.</translation>
    </message>
    <message>
        <source>The controller reported no force.</source>
        <translation>제어기가 힘을 보고하지 않았습니다.</translation>
    </message>
    <message>
        <source>A camera stopped sending frames.</source>
        <translation>카메라가 프레임 전송을 멈췄습니다.</translation>
    </message>
    <message>
        <source>The window had not reported the keys yet.</source>
        <translation>창이 아직 키 상태를 보고하지 않았습니다.</translation>
    </message>
    <message>
        <source>The keys went elsewhere.</source>
        <translation>키 입력이 다른 곳으로 갔습니다.</translation>
    </message>
    <message>
        <source>Verdict recorded: incomplete.</source>
        <translation>판정을 기록했습니다: 미완료.</translation>
    </message>
    <message>
        <source>No leader</source>
        <translation>리더 없음</translation>
    </message>
    <message>
        <source>Leader is stale</source>
        <translation>리더 값이 오래됨</translation>
    </message>
    <message>
        <source>Leader jumped</source>
        <translation>리더 값이 튐</translation>
    </message>
    <message>
        <source>Not aligned</source>
        <translation>정렬되지 않음</translation>
    </message>
    <message>
        <source>A joint of the leader leapt faster than a hand can move it.</source>
        <translation>리더의 관절 하나가 손으로 낼 수 없는 속도로 튀었습니다.</translation>
    </message>
    <message>
        <source>The arm has been moved some other way, and no longer follows the leader.</source>
        <translation>팔이 다른 방법으로 움직여 더 이상 리더를 따르지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is %2° from the leader, and the limit is %3°.</source>
        <translation>%1이(가) 리더와 %2° 떨어져 있고 한계는 %3°입니다.</translation>
    </message>
    <message>
        <source>The leader did not answer for %1.</source>
        <translation>리더가 %1 동안 응답하지 않았습니다.</translation>
    </message>
    <message>
        <source>An emulated leader may not drive a real arm.</source>
        <translation>에뮬레이트된 리더는 실제 팔을 움직일 수 없습니다.</translation>
    </message>
    <message>
        <source>The leader was not connected.</source>
        <translation>리더가 연결되지 않았습니다.</translation>
    </message>
    <message>
        <source>Hold %1 and %2 to bring the arm over, or move the leader to it.</source>
        <translation>%1와(과) %2을(를) 눌러 팔을 옮기거나 리더를 팔에 맞추세요.</translation>
    </message>
    <message>
        <source>Check the leader's cable and power, or choose none under Set-up &gt; Devices.</source>
        <translation>리더의 케이블과 전원을 확인하거나 설정 &gt; 장치에서 없음을 고르세요.</translation>
    </message>
    <message>
        <source>Check the leader's gears. Release every key, then hold %1 again.</source>
        <translation>리더의 기어를 확인하세요. 모든 키를 뗀 뒤 %1을(를) 다시 누르세요.</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>정렬 중</translation>
    </message>
    <message>
        <source>Let go of %1, and move the leader.</source>
        <translation>%1을(를) 떼고 리더를 움직이세요.</translation>
    </message>
    <message>
        <source>Move the leader away from it.</source>
        <translation>리더를 반대쪽으로 움직이세요.</translation>
    </message>
    <message>
        <source>Following the leader</source>
        <translation>리더를 따르는 중</translation>
    </message>
    <message>
        <source>The grip stays as it is until the trigger meets it.</source>
        <translation>트리거가 그리퍼 위치에 올 때까지 그리퍼는 그대로입니다.</translation>
    </message>
    <message>
        <source>Hold %1, and move the leader.</source>
        <translation>%1을(를) 누른 채 리더를 움직이세요.</translation>
    </message>
    <message>
        <source>The gamepad is unplugged, or its radio link has gone.</source>
        <translation>게임패드가 분리되었거나 무선 연결이 끊겼습니다.</translation>
    </message>
    <message>
        <source>The gamepad was silent for %1, and the limit is %2.</source>
        <translation>게임패드가 %1 동안 응답하지 않았습니다. 한도는 %2입니다.</translation>
    </message>
    <message>
        <source>The enable pedal: %1.</source>
        <translation>허가 페달: %1.</translation>
    </message>
    <message>
        <source>The enable pedal cannot be read.</source>
        <translation>허가 페달을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Reconnect it and let go of everything. To go on without it, press %1.</source>
        <translation>다시 연결하고 모두 놓으세요. 장치 없이 계속하려면 %1 키를 누르세요.</translation>
    </message>
    <message>
        <source>Centre the gamepad's sticks, and let go of everything.</source>
        <translation>게임패드의 스틱을 가운데에 두고 모두 놓으세요.</translation>
    </message>
    <message>
        <source>Hold %1 and move a stick.</source>
        <translation>%1을(를) 누른 채 스틱을 움직이세요.</translation>
    </message>
    <message>
        <source>Gamepad lost</source>
        <translation>게임패드 끊김</translation>
    </message>
    <message>
        <source>Gamepad is silent</source>
        <translation>게임패드 응답 없음</translation>
    </message>
    <message>
        <source>Pedal lost</source>
        <translation>페달 끊김</translation>
    </message>
    <message>
        <source>Policy lost</source>
        <translation>정책 끊김</translation>
    </message>
    <message>
        <source>Policy is silent</source>
        <translation>정책 응답 없음</translation>
    </message>
    <message>
        <source>Policy refused</source>
        <translation>정책 거부됨</translation>
    </message>
    <message>
        <source>Policy waits</source>
        <translation>정책 대기</translation>
    </message>
    <message>
        <source>the tool's speed limit</source>
        <translation>툴의 속도 한계</translation>
    </message>
    <message>
        <source>The policy's process has ended.</source>
        <translation>정책 프로세스가 끝났습니다.</translation>
    </message>
    <message>
        <source>The policy has no step left, and does not reply.</source>
        <translation>남은 스텝이 없고, 정책이 응답하지 않습니다.</translation>
    </message>
    <message>
        <source>The policy cannot be run as it is.</source>
        <translation>이대로는 정책을 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>No policy is loaded.</source>
        <translation>불러온 정책이 없습니다.</translation>
    </message>
    <message>
        <source>The policy is still starting.</source>
        <translation>정책이 아직 시작하는 중입니다.</translation>
    </message>
    <message>
        <source>The policy's reply came after its last step was due. It needs longer chunks, or more speed.</source>
        <translation>정책의 응답이 마지막 스텝의 시각보다 늦게 왔습니다. 청크를 늘리거나 추론을 더 빠르게 해야 합니다.</translation>
    </message>
    <message>
        <source>The policy was interrupted, and does not resume by itself.</source>
        <translation>정책이 중단되었으며, 저절로 재개되지 않습니다.</translation>
    </message>
    <message>
        <source>No trial is ready.</source>
        <translation>준비된 시행이 없습니다.</translation>
    </message>
    <message>
        <source>No step is due, so zero is sent until the policy replies.</source>
        <translation>실행할 스텝이 없어, 정책이 응답할 때까지 0을 보냅니다.</translation>
    </message>
    <message>
        <source>Trial %1 of %2.</source>
        <translation>시행 %1/%2.</translation>
    </message>
    <message>
        <source>Let go, lay out scene %1, and press %2.</source>
        <translation>키를 놓고 장면 %1을(를) 배치한 뒤 %2 키를 누르세요.</translation>
    </message>
    <message>
        <source>Let go, and press %1 for its scene.</source>
        <translation>키를 놓고 %1 키를 눌러 장면을 준비하세요.</translation>
    </message>
    <message>
        <source>Hold %1 and %2 to start it.</source>
        <translation>%1 키와 %2 키를 누르고 있으면 시작합니다.</translation>
    </message>
    <message>
        <source>It has ended. Did it succeed? Press %1 or %2.</source>
        <translation>끝났습니다. 성공했나요? %1 또는 %2 키를 누르세요.</translation>
    </message>
    <message>
        <source>%1 s left. Hold %2 and %3.</source>
        <translation>%1초 남았습니다. %2 키와 %3 키를 누르고 있으세요.</translation>
    </message>
    <message>
        <source>Policy drives</source>
        <translation>정책이 구동 중</translation>
    </message>
    <message>
        <source>Taken over</source>
        <translation>사람이 개입함</translation>
    </message>
    <message>
        <source>The policy failed: %1</source>
        <translation>정책이 실패했습니다: %1</translation>
    </message>
    <message>
        <source>Release every key. The Policy tab loads it again.</source>
        <translation>모든 키를 놓으세요. 정책 탭에서 다시 불러올 수 있습니다.</translation>
    </message>
    <message>
        <source>Load one in the Policy tab.</source>
        <translation>정책 탭에서 불러오세요.</translation>
    </message>
    <message>
        <source>Release %1, and press it again to hand back.</source>
        <translation>%1 키를 놓았다가 다시 누르면 정책에 넘깁니다.</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>도움받은 성공</translation>
    </message>
    <message>
        <source>Once it records again, release every key and press %1.</source>
        <translation>다시 기록되면 모든 키를 놓고 %1 키를 누르세요.</translation>
    </message>
    <message>
        <source>Gripping</source>
        <translation>잡는 중</translation>
    </message>
    <message>
        <source>The fingers press on something.</source>
        <translation>손가락이 무언가를 누르고 있습니다.</translation>
    </message>
    <message>
        <source>The grip holds when you let go. %1 opens it.</source>
        <translation>키를 놓아도 계속 잡고 있습니다. %1 키로 엽니다.</translation>
    </message>
</context>
<context>
    <name>DraftText</name>
    <message>
        <source>As a profile file</source>
        <translation>프로필 파일로 보기</translation>
    </message>
</context>
</TS>
