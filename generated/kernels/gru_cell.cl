// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (from_input: float32, rank 3, from_state: float32, rank 3, state: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_20ea8e6897019818f84be3c0(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a4,
    int n8,
    __global const float* restrict a5,
    int n14,
    int n15,
    int n21,
    int n22,
    __global const float* restrict a6,
    int n28,
    __global float* restrict a0,
    __global float* restrict a1,
    __global float* restrict a2,
    __global float* restrict a3
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a4[v9];
    float v11 = a5[v9];
    float v12 = v10 + v11;
    float v13 = (float)1 / ((float)1 + exp(-v12));
    int v16 = v5 * n14 + v7 + n15;
    float v17 = a4[v16];
    float v18 = a5[v16];
    float v19 = v17 + v18;
    float v20 = (float)1 / ((float)1 + exp(-v19));
    int v23 = v5 * n21 + v7 + n22;
    float v24 = a5[v23];
    float v25 = a4[v23];
    float v26 = v13 * v24 + v25;
    float v27 = tanh((fabs(v26) > (float)20) ? copysign((float)20, v26) : v26);
    int v29 = v5 * n28 + v7;
    float v30 = a6[v29];
    float v31 = v30 - v27;
    float v32 = v20 * v31 + v27;
    a0[v29] = v13;
    a1[v29] = v20;
    a2[v29] = v27;
    a3[v29] = v32;
}

// Check 1, backward (from_input: float32, rank 3, from_state: float32, rank 3, state: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_f5d49b2b5c749cef77656092(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a4,
    int n8,
    __global const float* restrict a5,
    __global const float* restrict a6,
    __global const float* restrict a7,
    __global const float* restrict a8,
    int n22,
    int n23,
    __global float* restrict a0,
    __global float* restrict a1,
    __global float* restrict a2,
    __global float* restrict a3
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a4[v9];
    float v11 = a5[v9];
    float v12 = v10 * v11;
    float v13 = -v12;
    float v14 = v10 + v13;
    float v15 = a6[v9];
    float v16 = a7[v9];
    float v17 = v15 - v16;
    float v18 = v10 * v17;
    float v19 = v16 * v16;
    float v20 = 1.0f - v19;
    float v21 = v14 * v20;
    int v24 = v5 * n22 + v7 + n23;
    float v25 = a8[v24];
    float v26 = v21 * v25;
    a0[v9] = v14;
    a1[v9] = v18;
    a2[v9] = v26;
    a3[v9] = v12;
}

// Check 1, backward (from_input: float32, rank 3, from_state: float32, rank 3, state: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_75ed484888cee44e57c2d393(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    __global const float* restrict a1,
    int n14,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global const float* restrict a4,
    __global const float* restrict a5,
    __global const float* restrict a6,
    __global float* restrict a0,
    int n38,
    int n39
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v13 = v9 == n12;
    int v15 = v5 * n14 + v11;
    float v16 = a1[v15];
    float v17 = a2[v15];
    float v18 = v17 * v17;
    float v19 = 1.0f - v18;
    float v20 = v16 * v19;
    float v21 = v13 ? v20 : 0.0f;
    int v22 = v9 == 1;
    float v23 = a3[v15];
    float v24 = a4[v15];
    float v25 = 1.0f - v24;
    float v26 = v24 * v25;
    float v27 = v23 * v26;
    float v28 = v22 ? v27 : 0.0f;
    int v29 = v9 == 0;
    float v30 = a5[v15];
    float v31 = a6[v15];
    float v32 = 1.0f - v31;
    float v33 = v31 * v32;
    float v34 = v30 * v33;
    float v35 = v29 ? v34 : 0.0f;
    float v36 = v28 + v35;
    float v37 = v21 + v36;
    int v40 = v5 * n38 + v9 * n39 + v11;
    a0[v40] = v37;
}

// Check 1, backward (from_input: float32, rank 3, from_state: float32, rank 3, state: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_123d8fb738af64dd9b6e97cd(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    __global const float* restrict a1,
    int n14,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global const float* restrict a4,
    __global const float* restrict a5,
    __global const float* restrict a6,
    __global float* restrict a0,
    int n39,
    int n40
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v13 = v9 == n12;
    int v15 = v5 * n14 + v11;
    float v16 = a1[v15];
    float v17 = a2[v15];
    float v18 = v17 * v17;
    float v19 = 1.0f - v18;
    float v20 = v16 * v19;
    float v21 = a3[v15];
    float v22 = v20 * v21;
    float v23 = v13 ? v22 : 0.0f;
    int v24 = v9 == 1;
    float v25 = a4[v15];
    float v26 = a5[v15];
    float v27 = 1.0f - v26;
    float v28 = v26 * v27;
    float v29 = v25 * v28;
    float v30 = v24 ? v29 : 0.0f;
    int v31 = v9 == 0;
    float v32 = a6[v15];
    float v33 = 1.0f - v21;
    float v34 = v21 * v33;
    float v35 = v32 * v34;
    float v36 = v31 ? v35 : 0.0f;
    float v37 = v30 + v36;
    float v38 = v23 + v37;
    int v41 = v5 * n39 + v9 * n40 + v11;
    a0[v41] = v38;
}
