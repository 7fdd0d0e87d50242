<?xml version="1.0"?>
<!-- The Koch v1.1 follower arm. Joint places and masses are those of the published low_cost_robot_arm model
     (MuJoCo Menagerie), with its sideways offsets, which add up to 1.3 mm, left out.
     The shapes are boxes of about the right size, and each inertia is that of a solid box.
     At zero the upper arm stands up, and the forearm and hand point forward along X. -->
<robot name="koch">
  <material name="print"><color rgba="0.86 0.87 0.89 1"/></material>
  <material name="servo"><color rgba="0.2 0.22 0.25 1"/></material>

  <link name="base_link">
    <inertial>
      <origin xyz="0 0 0.02"/>
      <mass value="0.09"/>
      <inertia ixx="2.4e-05" iyy="3.9e-05" izz="3.9e-05" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="-0.01 0 0.003"/><geometry><box size="0.08 0.06 0.006"/></geometry><material name="print"/></visual>
    <visual><origin xyz="-0.012 0 0.022"/><geometry><box size="0.047 0.029 0.034"/></geometry><material name="servo"/></visual>
    <collision><origin xyz="-0.012 0 0.022"/><geometry><box size="0.047 0.029 0.034"/></geometry></collision>
  </link>

  <joint name="shoulder_pan" type="revolute">
    <parent link="base_link"/><child link="shoulder_link"/><origin xyz="0 0 0.0409"/><axis xyz="0 0 -1"/>
    <limit lower="-2.2" upper="2.2" velocity="3" effort="1.4"/>
  </joint>
  <link name="shoulder_link">
    <inertial>
      <origin xyz="-0.012 0 0.0134"/>
      <mass value="0.05"/>
      <inertia ixx="8.3e-06" iyy="1.3e-05" izz="1.4e-05" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="-0.012 0 0.0154"/><geometry><box size="0.047 0.034 0.029"/></geometry><material name="servo"/></visual>
    <collision><origin xyz="-0.012 0 0.0154"/><geometry><box size="0.047 0.034 0.029"/></geometry></collision>
  </link>

  <joint name="shoulder_lift" type="revolute">
    <parent link="shoulder_link"/><child link="upper_arm_link"/><origin xyz="0 0 0.0154"/><axis xyz="0 1 0"/>
    <limit lower="-0.6" upper="1.57" velocity="3" effort="1.4"/>
  </joint>
  <link name="upper_arm_link">
    <inertial>
      <origin xyz="0 0 0.0715"/>
      <mass value="0.05"/>
      <inertia ixx="5.7e-05" iyy="5.3e-05" izz="9.3e-06" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0 0 0.045"/><geometry><box size="0.018 0.042 0.106"/></geometry><material name="print"/></visual>
    <collision><origin xyz="0 0 0.045"/><geometry><box size="0.018 0.042 0.106"/></geometry></collision>
    <visual><origin xyz="0.007 0 0.1083"/><geometry><box size="0.034 0.026 0.02"/></geometry><material name="servo"/></visual>
  </link>

  <joint name="elbow_flex" type="revolute">
    <parent link="upper_arm_link"/><child link="lower_arm_link"/><origin xyz="0.0148 0 0.1083"/><axis xyz="0 1 0"/>
    <limit lower="-1.57" upper="1.45" velocity="3" effort="0.52"/>
  </joint>
  <link name="lower_arm_link">
    <inertial>
      <origin xyz="0.0554 0 0.0029"/>
      <mass value="0.064"/>
      <inertia ixx="6.9e-06" iyy="5.5e-05" izz="5.8e-05" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0.036 0 0"/><geometry><box size="0.086 0.032 0.016"/></geometry><material name="print"/></visual>
    <collision><origin xyz="0.036 0 0"/><geometry><box size="0.086 0.032 0.016"/></geometry></collision>
    <visual><origin xyz="0.093 0 0.0027"/><geometry><box size="0.034 0.026 0.02"/></geometry><material name="servo"/></visual>
  </link>

  <joint name="wrist_flex" type="revolute">
    <parent link="lower_arm_link"/><child link="wrist_link"/><origin xyz="0.1005 0 0.0027"/><axis xyz="0 1 0"/>
    <limit lower="-2" upper="2" velocity="3" effort="0.52"/>
  </joint>
  <link name="wrist_link">
    <inertial>
      <origin xyz="0.0265 0 0"/>
      <mass value="0.02"/>
      <inertia ixx="2.2e-06" iyy="3.3e-06" izz="4.2e-06" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0.005 0 0"/><geometry><box size="0.026 0.032 0.016"/></geometry><material name="print"/></visual>
    <visual><origin xyz="0.031 0 0"/><geometry><box size="0.026 0.034 0.02"/></geometry><material name="servo"/></visual>
    <collision><origin xyz="0.031 0 0"/><geometry><box size="0.026 0.034 0.02"/></geometry></collision>
  </link>

  <joint name="wrist_roll" type="revolute">
    <parent link="wrist_link"/><child link="gripper_link"/><origin xyz="0.045 0 0"/><axis xyz="-1 0 0"/>
    <limit lower="-3.1" upper="3.1" velocity="3" effort="0.52"/>
  </joint>
  <link name="gripper_link">
    <inertial>
      <origin xyz="0.019 -0.005 0"/>
      <mass value="0.029"/>
      <inertia ixx="3.7e-06" iyy="7.6e-06" izz="8.2e-06" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0.014 0 0"/><geometry><box size="0.022 0.034 0.026"/></geometry><material name="servo"/></visual>
    <collision><origin xyz="0.014 0 0"/><geometry><box size="0.022 0.034 0.026"/></geometry></collision>
    <visual><origin xyz="0.047 -0.0115 0"/><geometry><box size="0.044 0.006 0.014"/></geometry><material name="print"/></visual>
    <collision><origin xyz="0.047 -0.0115 0"/><geometry><box size="0.044 0.006 0.014"/></geometry></collision>
  </link>

  <joint name="gripper" type="revolute">
    <parent link="gripper_link"/><child link="jaw_link"/><origin xyz="0.0132 0.0075 0"/><axis xyz="0 0 1"/>
    <limit lower="-0.032" upper="1.6" velocity="3" effort="0.52"/>
  </joint>
  <link name="jaw_link">
    <inertial>
      <origin xyz="0.025 0 0"/>
      <mass value="0.013"/>
      <inertia ixx="7.9e-07" iyy="4e-06" izz="3.4e-06" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="0.01 0 0"/><geometry><box size="0.03 0.01 0.03"/></geometry><material name="print"/></visual>
    <visual><origin xyz="0.039 -0.0115 0"/><geometry><box size="0.034 0.006 0.014"/></geometry><material name="print"/></visual>
    <collision><origin xyz="0.039 -0.0115 0"/><geometry><box size="0.034 0.006 0.014"/></geometry></collision>
  </link>

  <!-- At the fixed finger's tip, with Z along the fingers. -->
  <joint name="tool_mount" type="fixed">
    <parent link="gripper_link"/><child link="gripper_frame_link"/><origin xyz="0.065 -0.0085 0" rpy="0 1.570796326795 0"/>
  </joint>
  <link name="gripper_frame_link"/>
</robot>
